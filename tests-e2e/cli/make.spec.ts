import { makeWordSearch, ParlourError, searchGrids } from "../../public/library/node.js";
import { expect, refused, test } from "../support/cli.ts";

const ANIMALS = "tiger,sea lion,elephant,zebra,giraffe,monkey,quail,ñandú,rabbit,parrot".split(",");
const FILES = { "list.txt": `${ANIMALS.join("\n")}\n` };

test("make prints a grid, a blank line and the words, which words reads back", async ({ cli }) => {
  cli.write(FILES);
  const made = await cli.run("make list.txt --size 12x9 --directions e,S --seed 1");
  expect(made).toMatchObject({ status: 0, stderr: "" });
  const [grid, list] = made.stdout.split("\n\n");
  expect(`${grid}\n`).toMatch(/^((\p{Lu} ){11}\p{Lu}\n){9}$/u);
  expect(list).toBe(FILES["list.txt"]);
  const { hits } = (await cli.json("words - --once", { input: made.stdout })).games[0];
  expect(hits.map(({ entry }) => entry).sort()).toEqual(ANIMALS.toSorted());
  expect(new Set(hits.map(({ direction }) => direction))).toEqual(new Set([3, 5]));
});

test("a seed gives one puzzle, in the command line and the library", async ({ cli }) => {
  cli.write(FILES);
  const { text, warnings, ...puzzle } = await makeWordSearch(ANIMALS, { seed: 7 });
  expect(await cli.json("make list.txt --seed 7")).toEqual(puzzle);
  expect((await cli.run("make list.txt --seed 7")).stdout).toBe(text);
  expect((await makeWordSearch(ANIMALS, { seed: 8 })).text).not.toBe(text);
  expect(warnings).toEqual([]);
});

test("the leftover letters start with the message, which no row gives away", async () => {
  for (const size of [undefined, 12, 15]) {
    const made = await makeWordSearch(ANIMALS, { message: "Well done!", seed: 1, size });
    expect(made.message).toEqual({ blanks: "____ ____!", step: 1 });
    expect((await searchGrids(made.text)).games[0].leftover).toMatch(/^WELLDONE/);
    expect(made.text.replaceAll(" ", "")).not.toMatch(/WEL|ELL|LLD|LDO|DON|ONE/);
    const codes = made.warnings.map(({ code }) => code);
    expect(codes).toEqual(made.leftover === "WELLDONE" ? [] : ["message-padded"]);
  }
});

test("a name that promises another format is refused", async ({ cli }) => {
  cli.write(FILES);
  for (const [name, remedy] of [
    ["x.svg", "-o FILE.pdf"],
    ["x.DOCX", "-o FILE.pdf"],
    ["x.json", "--json"],
  ]) {
    const refusal = { status: 2, stderr: expect.stringContaining(remedy) };
    expect(await cli.run(`make list.txt -o ${name}`)).toMatchObject(refusal);
  }
  expect((await cli.run("make list.txt -o week.3")).status).toBe(0);
});

test("titles that look like words are asked about", async ({ cli }) => {
  const input = "farm\ncow\npig\nhen\n\nwood\noak\nash\nelm\n";
  const stderr = expect.stringContaining("give --lists one or --lists headings");
  expect(await cli.run("make -", { input })).toMatchObject({ status: 2, stdout: "", stderr });
  expect((await cli.run("make - --lists headings", { input })).stdout).toContain("Title: wood");
});

test("a level sets the directions, and a size may be one number", async ({ cli }) => {
  cli.write(FILES);
  async function directionsOf(options) {
    const { stdout } = await cli.run(
      `make list.txt --size 12 --copies 4 --seed 1 --json ${options}`,
    );
    const puzzles = stdout.trim().split("\n").map(JSON.parse);
    expect(new Set(puzzles.map(({ tiles }) => tiles.join("").length))).toEqual(new Set([144]));
    expect(new Set(puzzles.map(({ placed }) => JSON.stringify(placed))).size).toBe(4);
    return [...new Set(puzzles.flatMap(({ hits }) => hits.map((hit) => hit.direction)))].sort();
  }
  expect(await directionsOf("--level easy")).toEqual([3, 5]);
  expect(await directionsOf("--level medium")).toEqual([2, 3, 4, 5]);
  expect(await directionsOf("--level hard")).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(await directionsOf("--level hard --directions W")).toEqual([7]);
});

test("a message may contain a listed word, which is still found once", async () => {
  const { hits, leftover } = await makeWordSearch(ANIMALS, { message: "Tiger tiger", seed: 2 });
  expect(hits).toHaveLength(ANIMALS.length);
  expect(leftover).toMatch(/^TIGERTIGER/);
});

test("palindromes and words inside others get a warning, and one place each", async ({ cli }) => {
  const { stdout, stderr } = await cli.run("make - --seed 1 --json", {
    input: "level\ncat\ncatalog\n",
  });
  const { hits, placed } = JSON.parse(stdout);
  expect([hits.length, placed.map(({ length }) => length)]).toEqual([5, [5, 3, 7]]);
  expect(stderr).toMatch(/line 1: "level" is a palindrome/);
  expect(stderr).toMatch(/line 2: "cat" can also be read inside "catalog"/);
});

test("words that do not fit are named, with a size that does", async ({ cli }) => {
  cli.write(FILES);
  const { status, stdout, stderr } = await cli.run("make list.txt --size 6x6 --seed 1");
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  const [, size] = /6x6 has no room for .*"elephant".*; (\d+x\d+) would do/.exec(stderr);
  expect((await cli.run(`make list.txt --size ${size} --seed 1`)).status).toBe(0);
  const error = await makeWordSearch("elephant", { seed: 1, size: { width: 4, height: 4 } }).catch(
    (e) => e,
  );
  expect(error).toBeInstanceOf(ParlourError);
  expect(error.problem.code).toBe("words-do-not-fit");
});

test("bad input is refused", async ({ cli }) => {
  cli.write({ ...FILES, "empty.txt": "\n" });
  expect((await cli.run("make empty.txt")).stderr).toContain("empty.txt: the file is empty");
  expect(await cli.run("make list.txt --message 42")).toEqual(
    refused('the message "42" has no letters'),
  );
  for (const options of [
    "--directions up",
    "--size 1001x5",
    "--seed x",
    "--copies 0",
    "--paper a4",
  ]) {
    expect(await cli.run(`make list.txt ${options}`)).toMatchObject({ status: 2, stdout: "" });
  }
  for (const options of [
    { directions: [] },
    { directions: "E" },
    { seed: -1 },
    { size: 0 },
    { level: "x" },
    "E",
  ]) {
    await expect(makeWordSearch(ANIMALS, options)).rejects.toThrow(TypeError);
  }
  const signal = AbortSignal.abort(new Error("Stopped"));
  await expect(makeWordSearch(ANIMALS, { signal })).rejects.toThrow("Stopped");
});
