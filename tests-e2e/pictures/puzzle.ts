// Seeded word searches, for the pictures that the tests and the benchmark draw.
import english from "an-array-of-english-words" with { type: "json" };

const WORDS = english.filter((word) => word.length >= 4 && word.length <= 10);
const TITLES = ["Autumn Word Search", "AT THE SEASIDE", "Spelling Week Nine", "Birds of Prey"];
const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);

/** Mulberry32. */
export function randomFrom(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  function next() {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }
  return {
    next,
    between: (low, high) => low + next() * (high - low),
    whole: (low, high) => low + Math.floor(next() * (high - low + 1)),
    pick: (choices) => choices[Math.floor(next() * choices.length)],
    chance: (share) => next() < share,
  };
}

export function puzzleFrom(random, width = random.whole(10, 20), height = random.whole(10, 20)) {
  const rows = Array.from({ length: height }, () => Array(width).fill(""));
  const words = [];
  for (let tries = 0; tries < 2000 && words.length < (width * height) / 13; tries++) {
    const word = random.pick(WORDS).toUpperCase();
    const [[across, down], x, y] = [
      random.pick(STEPS),
      random.whole(0, width),
      random.whole(0, height),
    ];
    const places = [...word].map((letter, at) => [letter, x + at * across, y + at * down]);
    if (!places.every(([letter, x, y]) => ["", letter].includes(rows[y]?.[x]))) continue;
    for (const [letter, x, y] of places) rows[y][x] = letter;
    words.push(word);
  }
  const filler = () => String.fromCharCode(random.whole(65, 90));
  const filled = rows.map((row) => row.map((letter) => letter || filler()));
  return { title: random.pick(TITLES), width, height, rows: filled, words: words.sort() };
}
