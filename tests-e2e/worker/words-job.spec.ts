import { text } from "node:stream/consumers";
import { expect, test } from "@playwright/test";
import { WordTools } from "../../web/api/words-tools.ts";
import { BUILT_IN_WORDS, oneALine, shortWords } from "../../web/build/word-lists.ts";
import { WordsJob } from "../../web/worker/words-job.ts";
import { sourceHost } from "../support/source-host.ts";

const CONTEST_GAME = "NKGERUHMYJZOERSHSWAJFTEAE\n";
const NO_WORDS = `${"X".repeat(25)}\n`;

async function start(games, words, { rule, q, ...watching } = {}) {
  const file = (name, content) => ({ name, bytes: new TextEncoder().encode(content) });
  const request = { games: file("games.txt", games), words: file("words.txt", words), rule, q };
  return WordsJob.start(await sourceHost(), request, watching);
}

test("a job gives its totals, any game, and the games that have a word", async () => {
  const job = await start(NO_WORDS + CONTEST_GAME + NO_WORDS + CONTEST_GAME, "we\nemu\nnu");
  expect(job.summary).toMatchObject({ points: 12, hitCount: 6, wordCount: 3, warnings: [] });
  expect([...job.summary.games.points]).toEqual([0, 6, 0, 6]);
  expect(await job.game(1, 1)).toMatchObject({
    hitCount: 3,
    hits: [{ word: "NU", line: 3, x: 0, y: 0, direction: 5, tiles: [0, 5] }],
    missing: ["emu"],
  });
  expect([...(await job.find(" Wé "))]).toEqual([1, 3]);
  for (const absent of ["emu", "unlisted", "", "42"])
    expect(await job.find(absent)).toHaveLength(0);
  await expect(job.game(4)).rejects.toThrow("no game");
  job.close();
});

// The native tests cannot run the kernel's WebAssembly instructions, or its 32-bit addresses.
for (const q of ["either", "qu", "plain"]) {
  test(`the kernel and the line scan agree in WebAssembly, with Q as ${q}`, async () => {
    const rolls = new WordTools((await sourceHost()).module).roll({ count: 1001, seed: 1 });
    const blocks = rolls.replace(/[HY]/g, "Q").replace(/.{5}/g, "$&\n");
    const results = [];
    // One grid of another size sends them all to the line scan.
    for (const lastGrid of ["", "XX\n"]) {
      const job = await start(
        blocks + lastGrid,
        `${oneALine(shortWords(BUILT_IN_WORDS))}a\nq\nqu\nquiche\n`,
        { q },
      );
      results.push((await text(job.output("results"))).split(/Game 1002|Games Totals/)[0]);
      job.close();
    }
    expect(results[0]).toMatch(/\nGame 1001\n\w+,\d+,/);
    expect(results[0] === results[1]).toBe(true);
  });
}

test("a game keeps its paths when a word is looked for in the others", async () => {
  const job = await start("CAT\nXXX\n\nCXX\nATX", "cat", { rule: "boggle" });
  const before = await job.game(0);
  expect([...(await job.find("cat"))]).toEqual([0, 1]);
  expect(await job.game(0)).toEqual(before);
  expect(before.hits[0].path).toBe("33");
  job.close();
});

test("output is whole while the timing loop runs, and an abort keeps the timing so far", async () => {
  const job = await start(CONTEST_GAME.repeat(30_000), "we\nnu");
  const untimed = (results) => results.replace(/Time = .*/, "");
  const first = await text(job.output("results"));
  expect(first).toMatch(/Points = 180,000 Total Average Time = \d+\.\d{9} secs\n$/);

  const stop = new AbortController();
  const timing = job.time({ signal: stop.signal });
  expect(untimed(await text(job.output("results"))) === untimed(first)).toBe(true);
  stop.abort();
  const { passes, seconds, indexSeconds } = await timing;
  const json = JSON.parse(await text(job.output("json")));
  expect(json.passes).toBe(passes);
  expect(json.averageSeconds).toBeCloseTo(seconds / passes, 8);
  expect(seconds).toBeGreaterThan(indexSeconds);
  job.close();
});

test("a search that would take too long can be stopped", async () => {
  const stop = new AbortController();
  const watching = { signal: stop.signal, onProgress: () => stop.abort(new Error("Enough")) };
  const job = start("A".repeat(36), `${"A".repeat(30)}B`, { rule: "boggle", ...watching });
  await expect(job).rejects.toThrow("Enough");
});
