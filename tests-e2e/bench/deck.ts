// The built command line on fresh decks, a process for each, beside the counting bound and GAP.
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { PUBLIC, Workspace } from "../support/cli.ts";

const { values: options } = parseArgs({
  options: {
    time: { type: "string", default: "10" },
    memory: { type: "string", default: "1024" },
    // The public/ folder of another build, to measure in place of this one.
    build: { type: "string", default: PUBLIC },
    decks: { type: "string", default: "5" },
    // Each is a size, and perhaps :MOVES for scrambles of that depth, @SECONDS and xWORKERS.
    rows: { type: "string", default: "26,28,30,36,46,52,52:66" },
    seed: { type: "string", default: String(randomInt(1e6)) },
  },
});

const OUT_OF_TIME = 3;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** From Diaconis, Graham and Kantor, "The mathematics of perfect shuffles", 1983. */
function solvableDecks(size) {
  if (Number.isInteger(Math.log2(size))) return size * Math.log2(size);
  let mirrored = 1;
  for (let cards = 2; cards <= size; cards += 2) mirrored *= cards;
  return { 12: 7680, 24: 194_641_920 }[size] ?? mirrored / [4, 2, 1, 1][(size / 2) % 4];
}

/** Shorter sequences are too few to solve half of the decks: at most one flip, and no CC. */
function countingBound(size) {
  let moves = 0;
  for (let [fewer, exactly, total] = [1, 1, 1]; total < solvableDecks(size) / 2; moves++) {
    [fewer, exactly] = [exactly, fewer + exactly];
    total += exactly + fewer;
  }
  return moves;
}

/**
 * The lengths of GAP's answers, with flips free, and
 * each inverse shuffle made the cheaper way: by going on shuffling, or by a run of out-shuffles.
 */
function gapLengths(decks) {
  const size = decks[0].length;
  const homeOf = (card) =>
    card < "a" ? card.charCodeAt(0) - 64 : card.charCodeAt(0) - 96 + size / 2;
  const script = `
    n := ${size};; half := n / 2;;
    moves := List([
      List([0 .. n - 1], i -> (i + half) mod n + 1),
      List([1 .. n], i -> 2 * i mod (n + 1)),
      [n, n - 1 .. 1]], PermList);;
    spelling := EpimorphismFromFreeGroup(Group(moves));;
    period := First([1 .. n], power -> moves[2] ^ power in [(), moves[3]]);;
    unshuffle := 2 * Order(moves[1] * moves[2]) - 1;;
    forward := {move, power} ->
      [power mod 2, Minimum(power mod period, (-power) mod period * unshuffle), 0][move];;
    for deck in ${JSON.stringify(decks.map((deck) => [...deck].map(homeOf)))} do
      word := ExtRepOfObj(PreImagesRepresentative(spelling, PermList(deck)));
      Print(Sum([1 .. Length(word) / 2], i -> forward(word[2 * i - 1], word[2 * i])), "\\n");
    od;`;
  const { error, stdout } = spawnSync("gap", ["-q", "--bare", "--quitonbreak"], {
    input: script,
    encoding: "utf8",
  });
  return error ? [] : (stdout.match(/^\d+$/gm) ?? []).map(Number);
}

/** The number that a program prints, given `solveDeck` and `decks`. */
async function askLibrary(cli, decks, program) {
  const library = pathToFileURL(join(cli.build, "library/node.js"));
  const script = `import { solveDeck } from ${JSON.stringify(library)};
    const decks = ${JSON.stringify(decks)};
    ${program}`;
  const running = cli.startProgram(process.execPath, ["--input-type=module", "-e", script]);
  return Number((await running.ended).stdout);
}

/** From the call, with one worker: starting it and compiling the wasm count too. */
const CPU_SECONDS_TO_A_FIRST_ANSWER = `const start = process.cpuUsage();
  await solveDeck(decks[0], { workers: 1, onProgress({ moves }) {
    if (moves === null) return;
    const { user, system } = process.cpuUsage(start);
    console.log((user + system) / 1e6);
    process.exit();
  } });`;

const ANSWERS_AT_ONCE = `const calls = decks.map((deck) => solveDeck(deck, { seconds: 2 }));
  console.log((await Promise.allSettled(calls)).filter(({ value }) => value).length);`;

async function solve(cli, deck, limits) {
  const firstAnswer = await askLibrary(cli, [deck], CPU_SECONDS_TO_A_FIRST_ANSWER);
  const start = performance.now();
  const { status, stdout, stderr, peakMiB } = await cli.measure(
    `deck --cards ${deck} ${limits} --memory ${options.memory} --json`,
  );
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0 && status !== OUT_OF_TIME) throw new Error(stderr);
  const result = { ...JSON.parse(stdout).decks[0], firstAnswer, seconds, peakMiB };
  if (status === OUT_OF_TIME) return { ...result, count: Number.POSITIVE_INFINITY };
  const replay = await cli.run(`check ${deck} ${result.moves}${result.count}`);
  if (replay.status !== 0) throw new Error(`A wrong answer for ${deck}`);
  return result;
}

async function scramble(cli, size, count, depth) {
  const command = `scramble ${size} --count ${count} --seed ${options.seed}`;
  const { stdout } = await cli.run(depth ? `${command} --moves ${depth}` : command);
  return stdout.trim().split("\n");
}

async function row(cli, name) {
  const [, cards, depth, time = options.time, workers] =
    /^(\d+)(?::(\d+))?(?:@([\d.]+))?(?:x(\d+))?$/.exec(name);
  const size = Number(cards);
  const limits = `--time ${time}${workers ? ` --workers ${workers}` : ""}`;
  const decks = await scramble(cli, size, options.decks, depth);
  const results = [];
  for (const deck of decks) results.push(await solve(cli, deck, limits));
  const all = (field) => results.map((result) => result[field]);
  return [
    depth ? `${size}, scrambled by ${depth}` : size,
    limits,
    median(all("count")),
    Math.max(...all("count").filter(Number.isFinite)),
    all("moves").filter((moves) => moves === null).length,
    depth ? "" : countingBound(size),
    depth ? "" : (median(gapLengths(decks))?.toLocaleString("en") ?? "not installed"),
    `${all("optimal").filter(Boolean).length} of ${decks.length}`,
    median(all("lowerBound")) - 1,
    median(all("firstAnswer")).toFixed(2),
    Math.max(...all("seconds")).toFixed(2),
    Math.max(...all("peakMiB")).toFixed(0),
  ];
}

const cli = new Workspace(resolve(options.build));
try {
  const { memory, decks, seed } = options;
  console.log(`Decks: --memory ${memory}, ${decks} a row, seed ${seed}\n`);
  console.log(
    "| Cards | Limits | Median moves | Worst | Unanswered | Counting bound | GAP | Proven shortest " +
      "| Median depth ruled out | Median first answer, s of CPU | Longest run, s | Peak MiB |\n" +
      "|---|---|---|---|---|---|---|---|---|---|---|---|",
  );
  for (const name of options.rows.split(",")) {
    console.log(`| ${(await row(cli, name)).join(" | ")} |`);
  }
  const answered = await askLibrary(cli, await scramble(cli, 52, 4), ANSWERS_AT_ONCE);
  console.log(`\nOf four library calls at once, with 52 cards and 2 s, ${answered} get an answer.`);
} finally {
  cli.close();
}
