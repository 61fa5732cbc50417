// How often, and how fast, 30 words of the built-in list fit a 15×15 word search.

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
