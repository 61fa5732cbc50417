// make bench-best: how good a board the library finds in a given time, and how fast its index is.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import fullList from "../../public/library/lists/full.js";
import { findBestBoard, indexWords, rollBoards } from "../../public/library/node.js";

const { values: options } = parseArgs({
  options: {
    words: { type: "string" },
    rule: { type: "string" },
    q: { type: "string" },
    /** Each is SIZE@SECONDS, and perhaps :POINTS, at which a run stops. */
    rows: { type: "string", default: "3x3@2,4x4@5,5x5@10" },
    runs: { type: "string", default: "3" },
    seed: { type: "string", default: "1" },
  },
});
const words = options.words ? readFileSync(options.words) : fullList;
const { rule, q } = options;

async function search(size, seconds, goal, seed) {
  const stop = new AbortController();
  const start = performance.now();
  let foundAt = { points: -1 };
  const onProgress = ({ points }) => {
    if (points > foundAt.points) foundAt = { points, seconds: (performance.now() - start) / 1000 };
    if (points >= goal) stop.abort();
  };
  const wishes = { size, rule, q, seconds, seed, signal: stop.signal, onProgress };
  return { ...(await findBestBoard(words, wishes)), seconds: foundAt.seconds };
}

async function timeIndex(side) {
  const boards = await rollBoards({ size: { width: side, height: side }, count: 2000, seed: 1 });
  const start = performance.now();
  const index = await indexWords(words, { rule, q });
  index.score(boards[0]);
  const first = performance.now() - start;
  const [score, search] = [index.score, index.search].map((method) => {
    const start = performance.now();
    for (const board of boards) method(board);
    return ((performance.now() - start) / boards.length).toFixed(3);
  });
  console.log(
    `Index, ${side}x${side}, ms: first ${first.toFixed(0)}, score ${score}, search ${search}`,
  );
}

await timeIndex(4);
await timeIndex(5);
for (const row of options.rows.split(",")) {
  const [width, height, seconds, goal = Infinity] = row.split(/[x@:]/).map(Number);
  for (let run = 0; run < Number(options.runs); run++) {
    const best = await search({ width, height }, seconds, goal, Number(options.seed) + run);
    const effort = `at ${best.seconds.toFixed(1)} s; ${best.boardsTried} boards tried in all`;
    console.log(`${row}: ${best.points} ${best.tiles.join("")} ${effort}`);
  }
}
