import { clean, expect, refused, test } from "../support/cli.ts";

const FILES = { "games.txt": "QIETXXXXXXCATXXXXXXXXXXXX\n", "words5.txt": "cat\nquiet\ndog\n" };
const entry = (lines, points) =>
  `Game 1\n${lines}Total Game Points = ${points}\nGames Totals Points = ${points} Total Average Time = 0.1 secs\n`;
const [CAT, QUIET, DOG] = ["CAT,1,3,0,2,3\n", "QUIET,2,5,0,0,3\n", "DOG,3,3,4,4,1\n"];

test("Parlour's own results are right, under either rule", async ({ cli }) => {
  for (const [size, rule] of [
    ["5x5", "lines"],
    ["4x4", "boggle"],
  ]) {
    cli.write({ "games.txt": (await cli.run(`roll --size ${size} --count 20 --seed 1`)).stdout });
    await cli.run(`words --once --rule ${rule}`);
    const { status, stdout } = await cli.run(`judge words results.txt --rule ${rule}`);
    expect(cli.read("results.txt")).toContain("Game 20\n");
    expect(stdout).toMatch(/^True score: [\d,]+ points\nThe entry is right.\n$/);
    expect(status).toBe(0);
  }
});

test("faults are listed by line, with the true score", async ({ cli }) => {
  cli.write({ ...FILES, "entry.txt": entry(CAT + DOG + CAT, 9) });
  const stdout = `line 3: false: DOG does not run from x 4, y 4 in direction 1
line 4: repeated: "CAT,1,3,0,2,3" repeats line 2
line 1: missing: game 1 lacks QUIET,2,5,0,0,3
line 5: wrong total: the total says 9, but the true score is 8
line 6: wrong total: the total says 9, but the true score is 8
True score: 8 points
The entry finds 3, and claims 9.
The entry is wrong: 1 false line, 1 missing line, 1 repeated line, 2 wrong totals.
`;
  expect(await cli.run("judge words entry.txt")).toEqual({ status: 1, stdout, stderr: "" });
  const judgement = await cli.json("judge words entry.txt games.txt words5.txt");
  expect(judgement).toMatchObject({ right: false, points: 8, foundPoints: 3, claimedPoints: 9 });
  expect(judgement.faults[0]).toMatchObject({ kind: "false", game: 1, line: 3, word: "DOG" });
});

test("an entry that reads Q otherwise is told so", async ({ cli }) => {
  cli.write({ ...FILES, "entry.txt": entry(CAT, 3) });
  expect((await cli.run("judge words entry.txt")).stdout).toContain("reading of Q: --q plain");
  expect((await cli.run("judge words entry.txt --q plain")).status).toBe(0);
});

test("results are never taken for a list, nor a list for results", async ({ cli }) => {
  cli.write({ ...FILES, "entry.txt": entry(QUIET + CAT + DOG, 11) });
  for (const command of ["words games.txt entry.txt --once", "make entry.txt"]) {
    const { status, stderr } = await cli.run(command);
    expect([status, stderr]).toEqual([2, expect.stringContaining("a file of results")]);
  }
  const { status, stderr } = await cli.run("judge words words5.txt");
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/words5.txt: .*not a file of results/),
  ]);
});

test("settle gives one of four verdicts", async ({ cli }) => {
  cli.write({ "board.txt": "QIXX\nXETX\nXXXX\nCATX\n", "list.txt": "quiet\ndog\n" });
  const settle = (word) => cli.run(`settle ${word} board.txt list.txt`);
  const denied = (line) => ({ ...clean(`${line}\n`), status: 1 });
  expect(await settle("quiet")).toEqual(
    clean("QUIET is good, for 2 points: 0,0 E S E (it is in list.txt)\n"),
  );
  expect(await settle("dog")).toEqual(denied("DOG cannot be traced, though it is in list.txt"));
  expect(await settle("at")).toEqual(denied("AT is too short: a word needs 3 letters"));
  expect(await settle("cat")).toEqual(
    denied("CAT is not in list.txt, though it can be traced: 0,3 E E"),
  );
  expect(await settle("c4t")).toEqual(refused('"c4t" is not a word; it has digits or symbols'));
  expect(await cli.json("settle cat board.txt")).toMatchObject({ verdict: "good" });
});

test("a ruling names its list, never a stray words5.txt, and allows for Q", async ({ cli }) => {
  cli.write({ board: "QATX\nXXXX\nCATS\nXXXX\n", "words5.txt": "dog\n" });
  expect((await cli.run("settle cats board")).stdout).toMatch(/good.*the full built-in list/);
  expect((await cli.run("settle qat board")).stdout).toMatch(/cannot be traced.*--q plain/);
  expect(await cli.json("settle qat board words5.txt")).toMatchObject({
    verdict: "not-listed",
    list: "words5.txt",
    needsPlainQ: true,
  });
});

test("there are dice for two sizes", async ({ cli }) => {
  expect((await cli.run("roll --size 4x4 --count 2")).stdout).toMatch(/^[A-Z]{16}\n\n[A-Z]{16}\n$/);
  expect(await cli.run("roll --size 5x5 --seed 1")).toEqual(await cli.run("roll --seed 1"));
  expect((await cli.run("roll --size 6x6")).status).toBe(2);
});

test("the built-in list is whole, and only its offensive words are masked", async ({ cli }) => {
  cli.write({ board: "PAWN\nKNOB\nSHIT\nXXXX\n", list: "shit\n" });
  for (const word of ["pawn", "knob", "shit"]) {
    expect((await cli.run(`settle ${word} board`)).status).toBe(0);
  }
  const shown = async (more) => (await cli.run(`words board ${more} --once --show`)).stdout;
  expect(await shown("")).toMatch(/PAWN.*S••• +0,2 E/s);
  expect(cli.read("results.txt")).toContain("SHIT,");
  expect(await shown("--unmask")).toContain("SHIT");
  expect(await shown("list")).toContain("SHIT");
});
