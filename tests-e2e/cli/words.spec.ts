import { clean, expect, refused, test } from "../support/cli.ts";

const FILES = { "games.txt": "NKGERUHMYJZOERSHSWAJFTEAE\n", "words5.txt": "WE\nzebra\nnu\n" };
const RESULTS = `Game 1
NU,3,2,0,0,5
WE,1,2,2,3,1
WE,1,2,2,3,5
Total Game Points = 6
Games Totals Points = 6 Total Average Time = TIME secs
`;
const WORD_SEARCH = { "grid.txt": "C A T H\nI D O G\n", "list.txt": "cat, dog, emu\n" };

const withoutTime = (results) => results.replace(/\b\d+\.\d{9}(?= secs\n$)/, "TIME");
const wordsOf = ({ games }) => games.flatMap(({ hits }) => hits.map(({ word }) => word)).sort();

test("the contest's files give results.txt, and nothing is printed", async ({ cli }) => {
  cli.write(FILES);
  expect(await cli.run("words --once")).toEqual(clean(""));
  expect(withoutTime(cli.read("results.txt"))).toBe(RESULTS);
  expect(withoutTime((await cli.run("words --once -o -")).stdout)).toBe(RESULTS);
});

test("passes repeat for at least five seconds, unless --once", async ({ cli }) => {
  cli.write(FILES);
  const { passes, averageSeconds } = await cli.json("words");
  expect(passes).toBeGreaterThan(1);
  expect(passes * (averageSeconds + 1e-9)).toBeGreaterThanOrEqual(5);
  expect((await cli.json("words --once")).passes).toBe(1);
});

test("JSON goes to standard output unless a file is named", async ({ cli }) => {
  cli.write(FILES);
  const results = await cli.json("words --once");
  expect(results).toMatchObject({ points: 6, games: [{ width: 5, height: 5, points: 6 }] });
  expect(results.games[0].hits[1]).toEqual({
    word: "WE",
    entry: "WE",
    line: 1,
    score: 2,
    x: 2,
    y: 3,
    direction: 1,
  });
  expect(cli.list()).toEqual(Object.keys(FILES));
  expect(await cli.run("words --once --json -o out.json")).toEqual(clean(""));
  expect(JSON.parse(cli.read("out.json")).games).toEqual(results.games);
});

test("with no word file, a built-in list is used and said to be", async ({ cli }) => {
  const input = "ELEPH\nXXXXA\nXXXXN\nXXXXT\nXXXXX";
  const short = await cli.run("words - --once --json", { input });
  expect(short.stderr).toMatch(/^note: there is no words5.txt here, so using the built-in list/);
  expect(short.stderr).toContain("--full-list");
  expect(wordsOf(JSON.parse(short.stdout))).toContain("ANT");
  expect(JSON.parse(short.stdout).missing).not.toContain("ELEPHANT");
  for (const option of ["--full-list", "--rule boggle", "--kind word-search"]) {
    expect(wordsOf(await cli.json(`words - --once ${option}`, { input: "ELEPHANT" }))).toContain(
      "ELEPHANT",
    );
  }
  expect(await cli.run("words - words5.txt", { input })).toEqual(
    refused("words5.txt: there is no such file"),
  );
});

test("--q chooses what a Q tile reads as", async ({ cli }) => {
  cli.write({ "games.txt": "QAT", "words5.txt": "qat\nqua" });
  expect(wordsOf(await cli.json("words --once --q either"))).toEqual(["QAT", "QUA"]);
  expect(wordsOf(await cli.json("words --once --q qu"))).toEqual(["QUA"]);
  expect(wordsOf(await cli.json("words --once --q plain"))).toEqual(["QAT"]);
});

test("the classic rule gives each word's path", async ({ cli }) => {
  cli.write({ "games.txt": "ST\nAR", "words5.txt": "star\nat" });
  const { stdout } = await cli.run("words games.txt words5.txt --once --rule boggle -o -");
  expect(stdout).toMatch(/^Game 1\nSTAR,1,1,0,0,363\nTotal Game Points = 1\n/);
});

test("--min-length changes what scores, under both rules", async ({ cli }) => {
  cli.write({ "games.txt": "STAR\nXKZP", "words5.txt": "star\ntar\nat" });
  for (const [options, words] of [
    ["", ["AT", "STAR", "TAR"]],
    ["--min-length 3", ["STAR", "TAR"]],
    ["--rule boggle --min-length 2", ["AT", "STAR", "TAR"]],
    ["--rule boggle --min-length 4", ["STAR"]],
  ]) {
    expect(
      wordsOf(await cli.json(`words games.txt words5.txt --once ${options}`)),
      options,
    ).toEqual(words);
  }
  const big = "words - --once --rule boggle --full-list --min-length 4 --no-missing";
  const results = await cli.json(big, { input: "perslatgsineters" });
  expect([wordsOf(results).length, results.points]).toEqual([1199, 4428]);
  expect(results).not.toHaveProperty("missing");
});

test("--size overrides the guess", async ({ cli }) => {
  cli.write({ ...FILES, "games.txt": "XKZPTM" });
  expect((await cli.json("words --once")).games).toMatchObject([{ width: 6, height: 1 }]);
  expect((await cli.json("words --once --size 2x3")).games).toMatchObject([
    { width: 2, height: 3 },
  ]);
});

test("a word search reports the words not found and the letters left over", async ({ cli }) => {
  cli.write(WORD_SEARCH);
  expect(await cli.run("words grid.txt list.txt --once")).toEqual(
    clean("Not found: EMU\nLetters left over: HI\n"),
  );
  expect(await cli.run("words grid.txt list.txt --once -o -")).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^Game 1\n.*secs\n$/s),
    stderr: "Not found: EMU\nLetters left over: HI\n",
  });
  const results = await cli.json("words grid.txt list.txt --once");
  expect(results).toMatchObject({ missing: ["EMU"], games: [{ leftover: "HI" }] });
});

test("--show draws a game", async ({ cli }) => {
  cli.write(WORD_SEARCH);
  expect(await cli.run("words --show grid.txt list.txt --once")).toEqual(
    clean(`Game 1: 2 occurrences, 6 points

   0 1 2 3
0  C A T h
1  i D O G

CAT 0,0 E    DOG 1,1 E

Not found: EMU
Letters left over: HI
`),
  );
  const second = await cli.run("words - list.txt --once --game 2", {
    input: "XKZ\nPTM\n\nEMU\nXKZ",
  });
  expect(second.stdout).toMatch(/^Game 2: 1 occurrence, 3 points\n/);
  expect(await cli.run("words grid.txt list.txt --game 2")).toEqual(
    refused("grid.txt: there is no game 2 to show among its 1 game"),
  );
});

test("files the wrong way round, empty or binary are said to be", async ({ cli }) => {
  cli.write({ ...FILES, "words5.txt": "cat\nhorse\nbird\nox\n", empty: "", binary: "a\x01\x02b" });
  for (const [files, cause] of [
    ["words5.txt games.txt", /^error: words5.txt: .*wrong way round/],
    ["games.txt empty", /^error: empty: the file is empty/],
    ["binary", /^error: binary, line 1: this is a binary file/],
  ]) {
    expect(await cli.run(`words ${files}`)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(cause),
    });
  }
});

test("a grid of A's against runs of A's ends in a clear error", async ({ cli }) => {
  const runs = Array.from({ length: 200 }, (_, index) => "A".repeat(index + 1));
  cli.write({ "games.txt": `${"A".repeat(1000)}\n`.repeat(1000), "words5.txt": runs.join("\n") });
  const { status, stderr } = await cli.run("words --once");
  expect(stderr).toMatch(/^error: games.txt, line 1: .*the limit for one grid.*\n$/);
  expect(status).toBe(3);
});

test("roll follows its seed and count, and its games can be searched", async ({ cli }) => {
  const { stdout: input } = await cli.run("roll --seed 1");
  expect(input).toMatch(/^([A-Z]{25}\n){100}$/);
  expect(await cli.run("roll --seed 1 --count 2")).toEqual(clean(input.slice(0, 52)));
  expect((await cli.run("roll")).stdout).not.toBe((await cli.run("roll")).stdout);
  expect((await cli.json("words - --once", { input })).games).toHaveLength(100);
});
