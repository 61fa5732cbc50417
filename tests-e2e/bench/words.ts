// make bench-words [WORDS=FILE]: the kernel and the path search against their native peers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { WordTools } from "../../web/api/words-tools.ts";
import { bundleForBrowser } from "../../web/build/browser-host.ts";
import { BUILT_IN_WORDS, oneALine, shortWords } from "../../web/build/word-lists.ts";
import { CHROMIUM } from "../support/browsers.ts";
import { measure } from "./words-measure.ts";

// All take turns, so that a spell of noise on the machine cannot favour one of them.
const TURN_SECONDS = 0.025;
/** A browser that has just started keeps the processor busy for a while. */
const START_UP_MILLISECONDS = 1500;
/** So does an engine that has code to optimise, or an old instance to free. */
const TIDY_UP_MILLISECONDS = 40;
const GAMES_FILE = ".build/bench/games.txt";
const WORDS_FILE = ".build/bench/words.txt";

const { values: options, positionals: peerPrograms } = parseArgs({
  options: { words: { type: "string" } },
  allowPositionals: true,
});
const wasm = readFileSync(".build/parlour.wasm");
const module = new WebAssembly.Module(wasm);
const words = options.words
  ? readFileSync(options.words, "utf8")
  : oneALine(shortWords(BUILT_IN_WORDS));
const fullList = oneALine(BUILT_IN_WORDS);
const roll = (count, side) => new WordTools(module).roll({ count, side, seed: count });

/** The first peer is the one to beat. Each has its ways of working, of which the fastest counts. */
const CONTEST = {
  rule: "lines",
  words,
  rounds: 14,
  unit: ["µs a 100 games", 1e8],
  peers: {
    "Aho-Corasick automaton, native": ["automaton", "staged"],
    "Trie walk, native": ["trie"],
    "Only writing the records, native": ["floor"],
  },
};
const CLASSIC = {
  rule: "boggle",
  words: fullList,
  rounds: 5,
  unit: ["µs a board", 1e6],
  peers: { "Depth-first walk, native": ["letters", "neighbours"] },
};

async function openChromium() {
  const browser = await chromium.launch(CHROMIUM);
  const page = await browser.newPage();
  // A cross-origin isolated page has a clock that is fine enough. The request never leaves.
  await page.route("**", (route) =>
    route.fulfill({
      contentType: "text/html",
      headers: {
        "Cross-Origin-Opener-Policy": "same-origin",
        "Cross-Origin-Embedder-Policy": "require-corp",
      },
    }),
  );
  await page.goto("http://localhost/");
  const entry = "tests-e2e/bench/words-measure.ts";
  await page.addScriptTag({ content: await bundleForBrowser(entry, { globalName: "bench" }) });
  await page.evaluate(async (bytes) => {
    globalThis.compiled = await WebAssembly.compile(new Uint8Array(bytes));
  }, Array.from(wasm));
  await setTimeout(START_UP_MILLISECONDS);
  const run = (job) =>
    page.evaluate((job) => globalThis.bench.measure(globalThis.compiled, job), job);
  return { name: `Chromium ${browser.version()}`, run, close: () => browser.close() };
}

/** A result for each way of working and each compiler's build. */
function runPeer(rule, methods, side) {
  return peerPrograms.flatMap((program) =>
    methods.map((method) => {
      const args = [rule, method, String(side), GAMES_FILE, WORDS_FILE, String(TURN_SECONDS)];
      return JSON.parse(execFileSync(program, args, { encoding: "utf8" }));
    }),
  );
}

const fastest = (results) => Math.min(...results.map(({ seconds }) => seconds));
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const grouped = (number) => Math.round(number).toLocaleString("en");

function printTable(title, rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const align = (cell, column) => cell[column === 0 ? "padEnd" : "padStart"](widths[column]);
  console.log(`\n${title}\n${rows.map((row) => `  ${row.map(align).join("   ")}`).join("\n")}`);
}

async function race(title, { rule, words, rounds, unit, peers }, count, side, engines) {
  const games = roll(count, side);
  writeFileSync(GAMES_FILE, games);
  writeFileSync(WORDS_FILE, words);
  const runners = [
    ...Object.entries(peers).map(([name, methods]) => ({
      name,
      run: () => runPeer(rule, methods, side),
    })),
    ...engines.map(({ name, run }) => ({ name: `Parlour in ${name}`, run })),
  ].map((runner) => ({ ...runner, results: [] }));
  for (let round = 0; round < rounds; round++) {
    const job = { games, words, rule, seconds: 4 * TURN_SECONDS, withDigest: round === 0 };
    for (const { run, results } of runners) results.push(...[await run(job)].flat());
  }

  const rival = runners[0].results;
  for (const { name, results } of runners) {
    for (const { points, digest } of results.filter(({ digest }) => digest !== undefined)) {
      assert.deepEqual([points, digest], [rival[0].points, rival[0].digest], `${name} disagrees`);
    }
  }
  printTable(`${title}: ${grouped(rival[0].points)} points, the same occurrences for all`, [
    ["", unit[0], "times as fast"],
    ...runners.map(({ name, results }) => [
      name,
      ((fastest(results) * unit[1]) / count).toFixed(1),
      (fastest(rival) / fastest(results)).toFixed(1),
    ]),
  ]);
}

async function timeIndex(engines) {
  const job = { games: roll(100), words, seconds: 0 };
  const rows = [["", "first", "median of 21", "fastest"]];
  for (const { name, run } of engines) {
    const times = [];
    while (times.length <= 20) {
      await setTimeout(TIDY_UP_MILLISECONDS);
      times.push((await run(job)).indexSeconds * 1000);
    }
    const figures = [times[0], median(times), Math.min(...times)];
    rows.push([name, ...figures.map((figure) => figure.toFixed(2))]);
  }
  printTable("Building the 5×5 index in a new instance, ms (the first includes compiling)", rows);
}

/** Square grids, cut from rolls of the dice. */
function grids(count, side) {
  const letters = roll(Math.ceil((count * side * side) / 25)).replaceAll("\n", "");
  const rows = letters.match(new RegExp(`.{${side}}`, "g")).slice(0, count * side);
  return rows.map((row, index) => (index % side === 0 ? `\n${row}` : row)).join("\n");
}

async function timeOtherSearches(engines) {
  const rows = [["", "index, ms", "occurrences", "pass, ms", "grids a second"]];
  const job = { words: fullList, seconds: 0.2 };
  for (const [title, rule, count, side] of [
    ["Lines, 100×100", "lines", 1, 100],
    ["Lines, 1,000×1,000", "lines", 1, 1000],
    ["Classic rule, 6×6", "boggle", 500, 6],
    ["Classic rule, 100×100", "boggle", 1, 100],
  ]) {
    for (const { name, run } of engines) {
      const result = await run({ ...job, games: grids(count, side), rule });
      rows.push([
        `${title}, ${name}`,
        grouped(result.indexSeconds * 1000),
        grouped(result.hitCount),
        (result.seconds * 1000).toFixed(1),
        grouped(count / result.seconds),
      ]);
    }
  }
  printTable("Other searches, with the full built-in list", rows);
}

console.log(`${cpus()[0].model}; words: ${options.words ?? "the built-in list, to five letters"}`);
const browser = await openChromium();
try {
  const engines = [
    { name: `Node ${process.versions.node}`, run: (job) => measure(module, job) },
    browser,
  ];
  await timeIndex(engines);
  await race("100 games, repeated", CONTEST, 100, 5, engines);
  await race("5,000 different games", CONTEST, 5000, 5, engines);
  await race("Classic rule, 1,000 boards of 4×4", CLASSIC, 1000, 4, engines);
  await race("Classic rule, 500 boards of 5×5", CLASSIC, 500, 5, engines);
  await timeOtherSearches(engines);
} finally {
  await browser.close();
}
