import short from "../../public/library/lists/short.js";
import {
  findBestBoard,
  indexWords,
  rollBoards,
  scrambleDecks,
  searchGrids,
  settleWord,
} from "../../public/library/node.js";
import { expect, test } from "../support/cli.ts";

const FOUR = { width: 4, height: 4 };

test("a seed rolls and scrambles as it does on the command line", async ({ cli }) => {
  const linesOf = async (command) => (await cli.run(command)).stdout.trim().split(/\n+/);
  expect(await rollBoards({ count: 3, size: FOUR, seed: 5 })).toEqual(
    await linesOf("roll --count 3 --size 4x4 --seed 5"),
  );
  expect(await scrambleDecks(20, { moves: 6, count: 2, seed: 5 })).toEqual(
    await linesOf("scramble 20 --moves 6 --count 2 --seed 5"),
  );
  expect(await rollBoards()).toEqual([expect.stringMatching(/^[A-Z]{25}$/)]);
  await expect(rollBoards({ size: { width: 4, height: 5 } })).rejects.toThrow(TypeError);
  await expect(scrambleDecks(7)).rejects.toMatchObject({ name: "ParlourError" });
});

test("an index gives each board what searchGrids does", async () => {
  for (const options of [{ rule: "boggle" }, { rule: "lines" }]) {
    const index = await indexWords(short, options);
    for (const board of [
      ...(await rollBoards({ seed: 1 })),
      "pers\nlatg\nsine\nters",
      ["Th E .", "É N Qu"],
    ]) {
      const [game] = (await searchGrids(board, short, { ...options, missing: false })).games;
      expect(index.search(board)).toEqual(game);
      expect(index.score(board)).toBe(game.points);
    }
  }
});

test("an index outlives the boards that it refuses", async () => {
  const index = await indexWords(["cat", "c4t", "a".repeat(30), `${"a".repeat(24)}b`]);
  expect(index.warnings).toMatchObject([{ code: "unspellable", line: 2 }]);
  expect(() => index.score("CA\nT%")).toThrow(/^board, line 2: /);
  expect(() => index.score(`${"CATXZ".repeat(5)}\n${"CATXZ".repeat(5)}`)).toThrow(
    "give one at a time",
  );
  expect(() => index.score(7)).toThrow(TypeError);
  expect(() => index.score("A".repeat(25))).toThrow(/steps/);
  expect(index.score("CA\nTX")).toBe(1);
});

test("a word is settled", async () => {
  const index = await indexWords(["quiet", "cat", "dog"]);
  const verdicts = ["quiet", "dog", "tac", "at"].map(
    (word) => index.settle(word, "QIEXXXTXXXXXCATX").verdict,
  );
  expect(verdicts).toEqual(["good", "untraceable", "not-listed", "too-short"]);
  expect(await settleWord("quiet", "QIEXXXTXXXXXCATX", ["quiet"])).toMatchObject({
    word: "QUIET",
    hit: { score: 2, tiles: [0, 1, 2, 6], quTiles: [0] },
  });
});

test("the search for a board reports its progress, and an abort gives its best", async () => {
  const stop = new AbortController();
  const scores = [];
  const best = await findBestBoard(short, {
    from: "ZXQJXXXXXXXXXXXX",
    locked: [{ x: 0, y: 0 }],
    seconds: 600,
    signal: stop.signal,
    onProgress: ({ points }) => scores.push(points) > 3 && points > 500 && stop.abort(),
  });
  expect(scores).toEqual(scores.toSorted((a, b) => a - b));
  expect(best).toMatchObject({ ...FOUR, startPoints: 0, text: expect.stringMatching(/^Z/) });
  expect((await indexWords(short)).score(best.text)).toBe(scores.at(-1));
  await expect(
    findBestBoard(short, { signal: AbortSignal.abort(new Error("Stopped")) }),
  ).rejects.toThrow("Stopped");
});
