// How the time and memory of `parlour words --once` grow with the job, start-up and writing included.
import { statSync } from "node:fs";
import { Workspace } from "../support/cli.ts";

const RUNS = 3;

/** Different six-letter words, spread over the alphabet by a multiplier that is prime to 26. */
function madeUpWords(count) {
  const letter = (digit) => String.fromCharCode(97 + Number.parseInt(digit, 26));
  const word = (index) => ((index * 1_000_003) % 26 ** 6).toString(26).padStart(6, "0");
  return Array.from({ length: count }, (_, index) => word(index).replace(/./g, letter)).join("\n");
}

async function measure(cli, job, args) {
  let best = { seconds: Number.POSITIVE_INFINITY };
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    const { status, stderr, peakMiB } = await cli.measure(`words ${args} --once`);
    if (status !== 0) throw new Error(stderr);
    const seconds = (performance.now() - start) / 1000;
    if (seconds < best.seconds) best = { seconds, peakMiB };
  }
  const written = (statSync(cli.path("results.txt")).size / 2 ** 20).toFixed(1);
  console.log(`| ${job} | ${best.seconds.toFixed(2)} | ${best.peakMiB.toFixed(0)} | ${written} |`);
}

const cli = new Workspace();
try {
  console.log(
    `| Job, best of ${RUNS} | Seconds | Peak MiB | results.txt, MiB |\n|---|---|---|---|`,
  );
  for (const count of [100, 10_000, 100_000]) {
    const name = `${count}.txt`;
    cli.write({ [name]: (await cli.run(`roll --count ${count} --seed 1`)).stdout });
    await measure(cli, `${count.toLocaleString("en")} games, the short list`, name);
  }
  const letters = cli.read("100000.txt").replaceAll("\n", "").slice(0, 1_000_000);
  cli.write({
    "grid.txt": letters.replace(/.{1000}/g, "$&\n"),
    "list.txt": madeUpWords(1_000_000),
  });
  await measure(cli, "100 games, 1,000,000 words", "100.txt list.txt");
  await measure(cli, "A 1,000×1,000 grid, 1,000,000 words", "grid.txt list.txt");
} finally {
  cli.close();
}
