// How often, and how fast, 30 words of the built-in list fit a 15×15 word search, and how long the
// command line takes over a book.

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
const BOOKS = [[], ["--level", "easy"], ["--level", "hard"], ["--message", "Well done"]];
const CLI = join(import.meta.dirname, "../../public/node/parlour.js");

const folder = mkdtempSync(join(tmpdir(), "parlour-book-"));
const [themes, pdf] = [join(folder, "themes.csv"), join(folder, "book.pdf")];
const pool = ofLengths(4, 9);
const themeOf = (_, at) =>
  [`Theme ${at + 1}`, ...Array.from({ length: WORDS_A_PUZZLE }, () => pick(pool))].join();
writeFileSync(themes, Array.from({ length: PUZZLES }, themeOf).join("\n"));

function book(options) {
  const start = performance.now();
  const command = [CLI, "make", themes, "--seed", "1", "-o", pdf, ...options];
  execFileSync(process.execPath, command, { stdio: "ignore" });
  return {
    options: options.join(" "),
    seconds: Math.round((performance.now() - start) / 100) / 10,
    KB: Math.round(statSync(pdf).size / 1000),
  };
}
console.table(BOOKS.map(book));
rmSync(folder, { recursive: true });
