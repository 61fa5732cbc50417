// Random word searches, laid out in the ways that people lay them out.
import { BUILT_IN_WORDS } from "../../web/build/word-lists.ts";

const EVERYDAY =
  `cat dog owl emu fox hen pig cow ant bee elk yak sun sea oak elm ice egg tea pen cup
  map jam key bus car hat toy frog newt lion wolf bear deer seal crab moon star rain snow wind tree
  leaf rose lime plum pear corn rice milk cake book desk lamp king ship boat gold iron pink blue word
  game card list name find otter heron tiger zebra shark whale camel apple lemon mango grape bread
  honey cloud river beach plane train green black white happy piano flute queen quick rhythm badger
  rabbit salmon turtle banana orange cheese butter winter spring summer autumn flower garden forest
  pencil school castle bridge planet rocket dolphin octopus penguin giraffe pumpkin harvest thunder
  rainbow blanket kitchen library elephant dinosaur mountain umbrella football sandwich butterfly
  chocolate crocodile basketball strawberry`.split(/\s+/);
const PHRASES = `ice cream,sea lion,polar bear,hot dog,new york,fire engine,full moon,teddy bear,
  north pole,board game,apple pie,x-ray,jack-o'-lantern,salt and pepper,rock pool`.split(/,\s*/);
const FOREIGN = [
  "gato perro árbol niño montaña corazón ratón playa sol luna queso jardín pájaro mañana río pez",
  "chat chien été forêt école hibou fraise soleil nuage rivière gâteau fenêtre oiseau mer loup",
  "Hund Katze Bär Möwe Käse Baum Schule Wald Sonne Vogel Straße Fisch Apfel Blume Pferd Igel",
  "кот собака ёжик мышь заяц лиса волк чайка лось река солнце школа яблоко зима лето дом",
].map((words) => words.split(" "));

const TITLES = `Summer Fun,Animals,Ocean Word Search,Week 3 Spelling,At the Zoo,My Pets,Fruit,Space,
  Things in the Kitchen,Christmas,Back to School!,Halloween Puzzle,Unit 7: Weather,Dinosaurs,Sports,
  Grade 2 Vocabulary,Under the Sea,Colours,Farm Life,Puzzle 12,Happy Birthday Sam,Minibeasts,Food,
  Sopa de letras,Los animales,Mots mêlés,Les saisons,Suchsel,Im Wald,Tiere,Woordzoeker,Животные,
  Caça-palavras,Crucipuzzle di Natale,Title: Nature,Our Solar System,Transport,Mixed Bag`.split(
  /,\s*/,
);
const NAME_LINES = [
  "Name: ____________",
  "Name ________  Date ________",
  "Name:",
  "Name: __________ Class: ____",
  "Nombre: ..............",
  "Nom : __________",
];
const INSTRUCTIONS = [
  "Find the words hidden in the grid.",
  "Words can go across, down or diagonally.",
  "Circle each word when you find it!",
  "Can you find them all?",
  "Busca las palabras en la sopa de letras.",
  "Finde alle versteckten Wörter!",
  "Retrouve les mots dans la grille.",
];
const HEADINGS = `Words to find:,Words:,WORD BANK,Word list,Find these words:,Words to Find,Words,
  Palabras:,Mots à trouver :,Wörter,Hidden words,Look for:,Parole da trovare,Слова:,Clues`.split(
  /,\s*/,
);
const FOOTERS = [
  "Good luck!",
  "Have fun!",
  "© 2024 Example Press",
  "Page 1",
  "Page 1 of 2",
  "www.example.org",
];
const LEADS = ["Find ", "Can you find ", "Look for ", "Words: ", "Can you spot these? "];
const CLUES = `a word from chapter two,see the picture on page 4,it is in the list of new words,
  hard to spell,you may have one at home,we made a card with it`.split(/,\s*/);
const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);

/** Mulberry32. */
export function randomFrom(seed) {
  let state = seed;
  const real = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const between = (least, most) => least + Math.floor(real() * (most - least + 1));
  const pick = (items) => items[between(0, items.length - 1)];
  return { real, between, pick, chance: (share) => real() < share };
}

const lettersOf = (word) => [...word.replace("ß", "ss").toUpperCase().replace(/\P{L}/gu, "")];

function hide({ between, pick }, rows, word) {
  const letters = lettersOf(word);
  for (let tries = 0; tries < 60; tries++) {
    const [dx, dy] = pick(STEPS);
    const [x, y] = [between(0, rows[0].length - 1), between(0, rows.length - 1)];
    const fits = (letter, at) => ["", letter].includes(rows[y + at * dy]?.[x + at * dx]);
    if (!letters.every(fits)) continue;
    for (const [at, letter] of letters.entries()) rows[y + at * dy][x + at * dx] = letter;
    return true;
  }
  return false;
}

/** At most 60% of its words are left out. */
export function drawPuzzle(random) {
  const { between, pick, chance, real } = random;
  const width = between(5, 30);
  const height = chance(0.55) ? width : between(5, 30);
  const rows = Array.from({ length: height }, () => new Array(width).fill(""));
  const pool = chance(0.15)
    ? pick(FOREIGN)
    : pick([
        EVERYDAY,
        [...EVERYDAY, ...PHRASES, ...PHRASES],
        EVERYDAY.filter((word) => word.length <= 4),
        BUILT_IN_WORDS,
      ]);
  const drawn = new Set(Array.from({ length: between(4, 30) }, () => pick(pool)));
  const absentShare = chance(0.5) ? 0 : 0.6 * real();
  const hidden = [...drawn].filter((word) => !chance(absentShare) && hide(random, rows, word));
  if (hidden.length < 2) return drawPuzzle(random);
  const absent = [...drawn].filter((word) => !hidden.includes(word));
  const kept = new Set([...hidden, ...absent.slice(0, absentShare && 1.5 * hidden.length)]);
  const words = [...drawn].filter((word) => kept.has(word));
  const own = words.flatMap(lettersOf);
  const filler =
    chance(0.5) || /\p{sc=Cyrl}/u.test(own[0]) ? own : [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  return { rows: rows.map((row) => row.map((tile) => tile || pick(filler))), words };
}

const capitalised = (text) => text.replace(/(^| )\p{L}/gu, (start) => start.toUpperCase());
const inCapitals = (text) => text.replace("ß", "ss").toUpperCase();
const asItIs = (text) => text;

function gridLines({ pick, chance }, rows) {
  const gap = pick(["", "", "", " ", " ", " ", "  ", ",", "\t"]);
  const lines = rows.map((row) => row.join(gap));
  const cased = chance(0.2) ? lines.map((line) => line.toLowerCase()) : lines;
  return chance(0.15) ? cased.flatMap((line) => [line, ""]).slice(0, -1) : cased;
}

function inRows(words, count) {
  return Array.from({ length: Math.ceil(words.length / count) }, (_, row) =>
    words.slice(row * count, (row + 1) * count),
  );
}

function listLines({ pick, chance, between }, words) {
  const widest = Math.max(...words.map((word) => word.length));
  const rows = inRows(words, between(2, 5));
  const hasPhrase = words.some((word) => word.includes(" "));
  const hasAnd = words.some((word) => / and /i.test(word));
  const sentence = (lead) => `${lead}${words.slice(0, -1).join(", ")} and ${words.at(-1)}.`;
  const lines = pick([
    () => words,
    () => words,
    () => words,
    () => words.map((word, at) => `${at + 1}. ${word}`),
    () => words.map((word) => `- ${word}`),
    () => words.map((word) => `☐ ${word}`),
    () => {
      const [before, after] = pick([
        [" - ", ""],
        [": ", ""],
        [" (", ")"],
      ]);
      return words.map((word) => word + before + pick(CLUES) + after);
    },
    () => [words.join(", ")],
    () => [`Words: ${words.join(", ")}`],
    () => rows.map((row, at) => row.join(", ") + (at + 1 < rows.length ? "," : "")),
    () => rows.map((row) => row.join("\t")),
    () => rows.map((row) => row.map((word) => word.padEnd(widest + 2)).join("")),
    () => rows.map((row) => row.join("   ")),
    () => (hasPhrase ? words : rows.map((row) => row.join(" "))),
    () => (hasPhrase ? words : [words.join(" ")]),
    () => (hasAnd ? words : [sentence(pick(LEADS))]),
  ])();
  return chance(0.08) ? lines.flatMap((line) => [line, ""]).slice(0, -1) : lines;
}

/** Gives the games file, and the list's if that is apart. */
export function layOut(random, { rows, words }) {
  const { pick, chance } = random;
  const maybe = (share, lines) => (chance(share) ? lines : []);
  const gap = () => pick([[""], [""], [""], ["", ""], []]);
  const anyCase = (text) => pick([asItIs, asItIs, inCapitals, (it) => it.toLowerCase()])(text);
  const title = anyCase(pick(TITLES));
  const top = [
    ...maybe(0.2, [pick(NAME_LINES), ...gap()]),
    ...maybe(0.6, [title, ...maybe(0.1, ["=".repeat(title.length)]), ...gap()]),
    ...maybe(0.2, [pick(INSTRUCTIONS), ...gap()]),
  ];
  const grid = gridLines(random, rows);
  const typed = words.map(pick([asItIs, inCapitals, inCapitals, capitalised]));
  const list = [
    ...maybe(0.5, [anyCase(pick(HEADINGS)), ...maybe(0.3, [""])]),
    ...listLines(random, chance(0.4) ? typed.toSorted() : typed),
  ];
  const bottom = maybe(0.15, ["", pick(FOOTERS)]);
  const files = pick([
    [[...top, ...grid, ...gap(), ...list, ...bottom]],
    [[...top, ...grid, ...gap(), ...list, ...bottom]],
    [[...top, ...list, ...gap(), ...grid, ...bottom]],
    [[...top, ...grid, ...bottom], list],
  ]);
  return { files: files.map((lines) => `${lines.join("\n")}\n`), typed };
}
