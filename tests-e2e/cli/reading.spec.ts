import { makeWordSearch, makeWordSearches, searchGrids } from "../../public/library/node.js";
import { expect, refused, test } from "../support/cli.ts";
import { DOUBTFUL_GRID, WORD_CASES } from "../support/word-cases.ts";

for (const [name, wanted] of Object.entries(WORD_CASES)) {
  test(`the command line and the library read ${name}`, async ({ cli }) => {
    const { games, words, title = "", size, found, missing = [], near = [] } = wanted;
    cli.write({ "grid.txt": games, "list.txt": words ?? "" });
    const { passes, averageSeconds, ...json } = await cli.json(
      `words grid.txt ${words ? "list.txt" : ""} --once`,
    );
    expect(await searchGrids(games, words)).toMatchObject(json);
    expect(json.games.map(({ width, height }) => `${width}x${height}`)).toEqual([size]);
    const places = json.games[0].hits.map(({ entry, x, y }) => `${entry} ${x},${y}`);
    expect(places.sort()).toEqual(found.toSorted());
    const letters = missing.map((entry) => entry.replaceAll(" ", "").toUpperCase());
    expect(json).toMatchObject({ title, missing: letters, near });
  });
}

test("a doubt names both readings and how to choose, and solves nothing", async ({ cli }) => {
  cli.write({ "grid.txt": DOUBTFUL_GRID, "list.txt": "jay" });
  const both = "this could be one grid of 4x4 (lines 1 to 4) or one grid of 4x3 (lines 2 to 4)";
  expect(await cli.run("words grid.txt list.txt --once")).toEqual(
    refused(`grid.txt: ${both}; say which with --size 4x4 or --size 4x3`),
  );
  expect(cli.list()).not.toContain("results.txt");
  for (const flag of ["--size 4x3", "--grid-lines 2-4"]) {
    const { games } = await cli.json(`words grid.txt list.txt --once ${flag}`);
    expect(games[0].letters).toBe("XKZPTMNBVXKZ");
  }
  const { problem } = await searchGrids(DOUBTFUL_GRID, ["jay"]).catch((error) => error);
  expect(problem.code).toBe("two-readings");
  const chosen = await searchGrids(DOUBTFUL_GRID, ["jay"], problem.readings[1].choice);
  expect(chosen.games[0].height).toBe(3);
  const asLines = await searchGrids(DOUBTFUL_GRID.split("\n"), ["jay"]);
  expect(asLines.games[0].height).toBe(4);
});

test("a puzzle's kind gives its rules and its list", async ({ cli }) => {
  const five = "QITEX\nEXITX\nKZVJK\nZKJVZ\nVJKZV";
  const rulesOf = async (...args) => Object.values((await searchGrids(...args)).rules).join(" ");
  expect(await rulesOf(five, "quite")).toBe("contest lines either 1 auto");
  expect(await rulesOf(`${five}\n\nexit, quite`)).toBe("word-search lines as-written 1 auto");
  expect(await rulesOf(five, "quite", { rule: "boggle" })).toBe("board boggle always-qu 3 auto");
  expect(await rulesOf(five, "quite", { kind: "board", q: "qu" })).toBe("board boggle qu 3 auto");

  const noteFor = async (input) => (await cli.run("words - --once -o -", { input })).stderr;
  expect(await noteFor(five)).toContain("up to five letters");
  expect(await noteFor("X K Z\nP T M")).toContain("the full built-in list");
});

test("a near miss and the title are shown", async ({ cli }) => {
  const input = `Pond Life\n\n${WORD_CASES["one tile off"].games}`;
  const { stdout } = await cli.run("words - --once --show", { input });
  expect(stdout).toMatch(/^Pond Life\n/);
  expect(stdout).toContain("Not found: SNIPER\nNearly: SNIPER 0,0 E, if F at 3,0 were P\n");
});

for (const words of [
  ["น้ำ", "ม้า", "หมู", "ไก่"],
  ["kır", "kir", "ılık", "inci"],
  ["well", "we'll", "hell", "he'll", "every day", "everyday"],
  ["20,000 Leagues", "Catch-22", "Route 66", "Paris, Texas", "Oklahoma!"],
]) {
  test(`a made sheet has each of ${words.join(" / ")} whole, and reads back`, async () => {
    const list = words.map((word) => (word.includes(",") ? `"${word}"` : word)).join("\n");
    const made = await makeWordSearch(list, { seed: 1 });
    expect(made.words).toEqual(words);
    const { games, missing } = await searchGrids(made.text);
    expect({ tiles: games[0].tiles, missing }).toEqual({ tiles: made.tiles, missing: [] });
    const placesOf = ({ hits }) => hits.map(({ entry, x, y }) => [entry, x, y]);
    expect(placesOf(games[0])).toEqual(placesOf(made));
  });
}

test("each titled list gets a puzzle", async ({ cli }) => {
  const input = "Title: Birds\nwren, heron\n\nTitle: Fish\ncod, pike, eel\n";
  const { puzzles: made } = await makeWordSearches(input, { seed: 1 });
  expect(made.map(({ title, words }) => `${title}: ${words}`)).toEqual([
    "Birds: wren,heron",
    "Fish: cod,pike,eel",
  ]);
  const { stdout, stderr } = await cli.run("make - --seed 1", { input });
  expect({ stdout, stderr }).toEqual({
    stdout: made.map(({ text }) => text).join("\n"),
    stderr: "",
  });
  expect((await searchGrids(made[1].text)).title).toBe("Fish");
  await expect(searchGrids(stdout)).rejects.toThrow("the file holds 2 puzzles");
  await expect(makeWordSearch(input)).rejects.toThrow("this holds 2 titled lists");

  const tight = await cli.run("make - --seed 1 --size 4x4", { input });
  expect(tight).toMatchObject({ status: 1, stdout: expect.stringMatching(/^Title: Fish/) });
  expect(tight.stderr).toContain('in "Birds", 4x4 has no room for "heron"');
});
