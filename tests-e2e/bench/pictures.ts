// How fast and how well pictures are read.
// Usage: tsx pictures.ts [--tables speed,accuracy] [--seed N] [--count N] [--tuning]
import { parseArgs } from "node:util";
import { readPicture } from "../../public/library/node.js";
import { CAPTURES, pictureFrom } from "../pictures/capture.ts";
import { FRESH_FONTS, TUNING_FONTS } from "../pictures/sheet.ts";
import { Workspace } from "../support/cli.ts";

const { values: options } = parseArgs({
  options: {
    tables: { type: "string", default: "speed,accuracy" },
    seed: { type: "string", default: "900000" },
    count: { type: "string", default: "30" },
    tuning: { type: "boolean", default: false },
  },
});
const [firstSeed, count] = [Number(options.seed), Number(options.count)];
const fonts = options.tuning ? TUNING_FONTS : FRESH_FONTS;

const TIMED_PICTURES = 5;
const DIRECTIONS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]));

function isInGrid(word, { width, height, tiles }) {
  const letterAt = (x, y) => x >= 0 && x < width && y < height && tiles[y * width + x]?.letter;
  const runsFrom = (at, [across, down]) =>
    [...word].every(
      (letter, step) =>
        letter === letterAt((at % width) + step * across, Math.floor(at / width) + step * down),
    );
  return tiles.some((_, at) => DIRECTIONS.some((direction) => runsFrom(at, direction)));
}

/** A grid that is refused or of the wrong size has every tile wrong and no word placed. */
async function scoreOf({ puzzle, bytes }) {
  const truth = puzzle.rows.flat();
  const score = { tiles: truth.length, words: puzzle.words.length };
  const read = await readPicture(bytes).catch((error) => error.problem ?? Promise.reject(error));
  if (read.width !== puzzle.width || read.height !== puzzle.height) return score;
  const wrong = read.tiles.filter(({ letter }, at) => letter !== truth[at]);
  const entries = read.words.map(({ entry }) => entry.toUpperCase().replace(/[^A-Z\d]/g, ""));
  return {
    ...score,
    sizes: 1,
    rightTiles: truth.length - wrong.length,
    unmarked: wrong.filter(({ isDoubtful }) => !isDoubtful).length,
    doubts: read.tiles.filter(({ isDoubtful }) => isDoubtful).length,
    placed: puzzle.words.filter((word) => entries.includes(word) && isInGrid(word, read)).length,
  };
}

async function measureAccuracy(capture, seed) {
  const scores = [];
  let drawn = 0;
  async function lane() {
    while (drawn < count)
      scores.push(await scoreOf(pictureFrom(seed + drawn++, capture, { fonts })));
  }
  await Promise.all([lane(), lane()]);
  const sum = (name) => scores.reduce((total, score) => total + (score[name] ?? 0), 0);
  const share = (part, whole) => `${((100 * sum(part)) / sum(whole)).toFixed(2)}% of ${sum(whole)}`;
  const cells = [
    share("rightTiles", "tiles"),
    sum("doubts"),
    sum("unmarked"),
    share("placed", "words"),
  ];
  console.log(`| ${capture} | ${sum("sizes")} of ${count} | ${cells.join(" | ")} |`);
}

async function measureTime(cli, job, capture, size) {
  const runs = [];
  for (let at = 0; at < TIMED_PICTURES; at++) {
    const { bytes } = pictureFrom(firstSeed + at, capture, { fonts, grid: [15, 15], size });
    cli.write({ picture: bytes });
    const start = performance.now();
    const { status, stderr, peakMiB } = await cli.measure("words picture --once");
    if (status !== 0) throw new Error(stderr);
    runs.push({ seconds: (performance.now() - start) / 1000, peakMiB });
  }
  const seconds = runs.map((run) => run.seconds.toFixed(2)).sort((one, other) => one - other);
  const peak = Math.max(...runs.map(({ peakMiB }) => peakMiB)).toFixed(0);
  console.log(`| ${job} | ${seconds[TIMED_PICTURES >> 1]} | ${seconds.at(-1)} | ${peak} |`);
}

async function speed() {
  const cli = new Workspace();
  try {
    console.log("| A 15×15 sheet | Median seconds | Worst | Peak MiB |\n|---|---|---|---|");
    await measureTime(cli, "Screenshot", "screenshot");
    await measureTime(cli, "Scan", "scan");
    await measureTime(cli, "Photo of 12 megapixels", "photo", [3000, 4000]);
  } finally {
    cli.close();
  }
}

async function accuracy() {
  console.log(
    "\n| Pictures | Right size | Tiles right | Marked | Wrong, unmarked | Words placed |",
  );
  console.log("|---|---|---|---|---|---|");
  for (const [at, capture] of Object.keys(CAPTURES).entries()) {
    await measureAccuracy(capture, firstSeed + at * count);
  }
}

for (const table of options.tables.split(",")) await { speed, accuracy }[table]();
