import { join } from "node:path";
import * as library from "../../public/library/node.js";
import { expect, ROOT, test } from "../support/cli.ts";

const { solveDeck, searchGrids, ParlourError } = library;
const EXPORTS = [
  "ParlourError",
  "applyMoves",
  "findBestBoard",
  "indexWords",
  "makeWordSearch",
  "makeWordSearches",
  "readPicture",
  "rollBoards",
  "scrambleDecks",
  "searchGrids",
  "settleWord",
  "solveDeck",
  "wordSearchPdf",
];

async function hardDeck(cli) {
  return (await cli.run("scramble 52 --seed 1")).stdout.trim();
}

async function problemOf(promise) {
  const error = await promise.catch((reason) => reason);
  expect(error).toBeInstanceOf(ParlourError);
  return error.problem;
}

test("only the documented names are exported", () => {
  expect(Object.keys(library).sort()).toEqual(EXPORTS);
});

test("decks are solved side by side, to any target", async () => {
  const answers = await Promise.all([
    solveDeck("C A c a D B d b"),
    solveDeck("ABCabc", { target: "cbaCBA" }),
  ]);
  const seconds = expect.any(Number);
  expect(answers).toEqual([
    { moves: "SCF", count: 3, optimal: true, lowerBound: 3, seconds },
    { moves: "F", count: 1, optimal: true, lowerBound: 1, seconds },
  ]);
});

test("an abort gives the best answer so far", async ({ cli }) => {
  const deck = await hardDeck(cli);
  const stop = new AbortController();
  const onProgress = ({ moves }) => moves && stop.abort();
  const answer = await solveDeck(deck, { seconds: 600, signal: stop.signal, onProgress });
  expect(answer.optimal).toBe(false);
  expect((await cli.run(`check ${deck} ${answer.moves}`)).status).toBe(0);
});

test("an abort before any answer rejects with its reason", async () => {
  const signal = AbortSignal.abort(new Error("Stopped"));
  await expect(solveDeck("aA", { signal })).rejects.toThrow("Stopped");
  await expect(searchGrids("CAT", "cat", { signal })).rejects.toThrow("Stopped");
});

test("bad input rejects with a problem", async ({ cli }) => {
  expect(await problemOf(solveDeck("Aab"))).toMatchObject({ code: "odd-cards" });
  expect(await problemOf(solveDeck("BACDabcd"))).toMatchObject({ code: "unsolvable-mirror" });
  expect(await problemOf(solveDeck(await hardDeck(cli), { seconds: 1e-6 }))).toMatchObject({
    code: "out-of-time",
  });
  expect(await problemOf(searchGrids(["XKZ", "P7M"], "cat"))).toEqual({
    code: "not-a-tile",
    file: "games",
    line: 2,
    column: 2,
    cause: '"7" is not a tile; a tile is a letter or two, and a hole is . or # or _',
  });
});

test("wrong arguments reject with a TypeError", async () => {
  for (const call of [
    () => solveDeck(52),
    () => solveDeck("aA", { seconds: Number.NaN }),
    () => solveDeck("aA", { memoryMiB: 0 }),
    () => solveDeck("ABCabc", "cbaCBA"),
    () => searchGrids("CAT"),
    () => searchGrids("CAT", "cat", "boggle"),
    () => searchGrids(["CAT\nXKZ", "DOG\nXKZ"], "cat"),
    () => searchGrids("CAT", "cat", { accents: "none" }),
    () => searchGrids("CAT", "cat", { minLength: 0 }),
    () => searchGrids("CAT", "cat", { rule: "paths" }),
    () => searchGrids("CAT", "cat", { q: "never" }),
    () => searchGrids("CAT", "cat", { size: { width: 1.5, height: 2 } }),
  ]) {
    await expect(call()).rejects.toThrow(TypeError);
  }
});

test("grids are searched from text, bytes or lines, with the options", async () => {
  const words = Buffer.from("\uFEFFst\u00E1r\nr2d2\nemu", "utf16le");
  const options = { rule: "boggle", size: { width: 2, height: 3 } };
  const hit = {
    word: "STAR",
    entry: "stár",
    line: 1,
    score: 1,
    x: 0,
    y: 0,
    direction: 3,
    path: "363",
  };
  expect(await searchGrids("STARXK", words, options)).toEqual({
    title: "",
    rules: { kind: "board", rule: "boggle", q: "always-qu", minLength: 3, accents: "auto" },
    near: [],
    points: 1,
    games: [
      {
        width: 2,
        height: 3,
        letters: "STARXK",
        tiles: [..."STARXK"],
        points: 1,
        hits: [hit],
        leftover: "XK",
      },
    ],
    missing: ["EMU"],
    warnings: [expect.objectContaining({ code: "unspellable", file: "words", line: 2 })],
  });
});

test("lines that are valid as they stand are never dropped", async () => {
  const rows = ["WORD", "ABCE", "FGHI", "JKLM", "NOPR"];
  const list = ["word", "able", "bake", "cake", "date", "each", "face", "gate"];
  for (const options of [{}, { size: { width: 4, height: 5 } }]) {
    expect(await searchGrids(rows, list, options)).toMatchObject({
      games: [{ height: 5, hits: [{ word: "WORD", line: 1 }] }],
      warnings: [],
    });
  }
});

test("a puzzle may hold its own list, in any encoding, and leave out what is missing", async () => {
  const bytes = Buffer.from("ca20ce20d20ac420ce20cc0a0aeaeef22c20e4eeec2c20e5e6", "hex");
  const results = await searchGrids(bytes, null, { encoding: "windows-1251", missing: false });
  expect(results.games[0].hits.map(({ entry }) => entry)).toEqual(["кот", "дом"]);
  expect(results).not.toHaveProperty("missing");
});

test("many games give the same results as on the command line", async ({ cli }) => {
  const { stdout: input } = await cli.run("roll --count 3000 --seed 1");
  const words = "an at as is it in on to so no tea sea ten net zzz".replaceAll(" ", "\n");
  cli.write({ "words5.txt": words });
  const { points, games, missing } = await cli.json("words - --once", { input });
  expect(await searchGrids(input, words)).toMatchObject({ points, games, missing, warnings: [] });
});

test("the browser's build does the same", async ({ page }) => {
  await page.route("http://localhost/**", (route) =>
    route.request().url().endsWith(".js")
      ? route.fulfill({ path: join(ROOT, "public", new URL(route.request().url()).pathname) })
      : route.fulfill({ contentType: "text/html", body: "" }),
  );
  await page.goto("http://localhost/");
  const inBrowser = await page.evaluate(`import("/library/browser.js").then(async (parlour) => ({
    names: Object.keys(parlour).sort(),
    moves: (await parlour.solveDeck("CAcaDBdb")).moves,
    results: await parlour.searchGrids("CATH\\nIDOG", ["cat", "dog", "emu"]),
    pdf: new TextDecoder().decode(await parlour.wordSearchPdf(await parlour.makeWordSearch("cat"))),
  }))`);
  expect(inBrowser).toEqual({
    names: EXPORTS,
    moves: "SCF",
    pdf: expect.stringMatching(/^%PDF/),
    results: await searchGrids("CATH\nIDOG", ["cat", "dog", "emu"]),
  });
});
