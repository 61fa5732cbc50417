// How often, and how fast, 30 words of the built-in list fit a 15×15 word search; how long the
// command line takes over a book; and how much of a message can be read in its grid.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { wordsToAvoid } from "../../web/api/offensive.ts";
import { WordTools } from "../../web/api/words-tools.ts";
import { BUILT_IN_WORDS } from "../../web/build/word-lists.ts";
import { sourceHost } from "../support/source-host.ts";

const [LISTS, WORDS, SIDE] = [40, 30, 15];
const ofLengths = (least, most) =>
  BUILT_IN_WORDS.filter(({ length }) => length >= least && length <= most);
const evenly = (...lengths) => lengths.map((length) => ofLengths(length, length));

/** A list takes its words from each pool in turn. */
const ROWS = {
  "5 to 9, evenly": evenly(5, 6, 7, 8, 9),
  "5 to 9, as in the list": [ofLengths(5, 9)],
  "7 to 9, evenly": evenly(7, 8, 9),
  "all 9": evenly(9),
};

const tools = new WordTools(sourceHost().module);
let state = 1;
function pick(pool) {
  state = (state * 48271) % 2147483647;
  return pool[state % pool.length];
}

function trial(pools, seed) {
  const list = Array.from({ length: WORDS }, (_, at) => pick(pools[at % pools.length]));
  const words = { name: "list", bytes: new TextEncoder().encode(list.join("\n")) };
  const start = performance.now();
  const { puzzles } = tools.make(
    { words, size: { width: SIDE, height: SIDE }, seed },
    wordsToAvoid(),
  );
  return {
    fits: puzzles.length > 0,
    ms: Math.round(performance.now() - start),
    letters: list.join("").length,
  };
}

const rows = Object.entries(ROWS).map(([lengths, pools]) => {
  const trials = Array.from({ length: LISTS }, (_, seed) => trial(pools, seed));
  const times = (fits) =>
    trials.flatMap((one) => (one.fits === fits ? one.ms : [])).sort((a, b) => a - b);
  const fitted = times(true);
  return {
    lengths,
    letters: Math.round(trials.reduce((sum, { letters }) => sum + letters, 0) / LISTS),
    fitted: `${fitted.length} of ${LISTS}`,
    "median ms": fitted[fitted.length >> 1],
    "slowest ms": fitted.at(-1),
    "slowest refusal ms": times(false).at(-1),
  };
});
console.table(rows);

const [PUZZLES, WORDS_A_PUZZLE] = [200, 20];
const MESSAGES = ["Well done", "Reach for the stars"];
const BOOKS = [
  [],
  ["--level", "easy"],
  ["--level", "hard"],
  ...MESSAGES.map((message) => ["--message", message]),
];
const CLI = join(import.meta.dirname, "../../public/node/parlour.js");

const folder = mkdtempSync(join(tmpdir(), "parlour-book-"));
const [themes, pdf] = [join(folder, "themes.csv"), join(folder, "book.pdf")];
const pool = ofLengths(4, 9);
state = 1; // The book does not depend on the trials above.
const themeOf = (_, at) =>
  [`Theme ${at + 1}`, ...Array.from({ length: WORDS_A_PUZZLE }, () => pick(pool))].join();
writeFileSync(themes, Array.from({ length: PUZZLES }, themeOf).join("\n"));

const make = (...options) =>
  execFileSync(process.execPath, [CLI, "make", themes, "--seed", "1", ...options], {
    stdio: "pipe",
    encoding: "utf8",
    maxBuffer: Infinity,
  });

function book(options) {
  const start = performance.now();
  make("-o", pdf, ...options);
  return {
    options: options.join(" "),
    seconds: Math.round((performance.now() - start) / 100) / 10,
    KB: Math.round(statSync(pdf).size / 1000),
  };
}
console.table(BOOKS.map(book));

/** Each row, column and diagonal, both ways. */
function linesOf({ width, tiles }) {
  const lines = {};
  for (const [at, tile] of tiles.entries()) {
    const [x, y] = [at % width, Math.floor(at / width)];
    for (const line of [`row ${y}`, `column ${x}`, `fall ${x - y}`, `rise ${x + y}`])
      lines[line] = (lines[line] ?? "") + tile;
  }
  return Object.values(lines).flatMap((line) => [line, [...line].reverse().join("")]);
}

function legibility(message) {
  const puzzles = make("--json", "--message", message)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const letters = message.toUpperCase().replaceAll(" ", "");
  const threes = [...letters].slice(2).map((_, at) => letters.slice(at, at + 3));
  function showsThree(puzzle) {
    const words = puzzle.words.map((word) => word.toUpperCase());
    const isListed = (three) =>
      words.some((word) => `${word} ${[...word].reverse().join("")}`.includes(three));
    const lines = linesOf(puzzle).join(" ");
    return threes.some((three) => lines.includes(three) && !isListed(three));
  }
  return {
    message,
    grids: puzzles.length,
    "with three letters in a line": puzzles.filter(showsThree).length,
    spaced: puzzles.filter((puzzle) => puzzle.message.step > 1).length,
  };
}
console.table(MESSAGES.map(legibility));
rmSync(folder, { recursive: true });
