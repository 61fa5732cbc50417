// Real cards and numbers, `apply`, partial goals and the crib.
import { clean, expect, refused, test } from "../support/cli.ts";

const firstLine = ({ stdout }) => stdout.split("\n")[0];

test("apply prints the resulting order, then the cycles and the order", async ({ cli }) => {
  expect(await cli.run("apply 1-8 O")).toEqual(
    clean("1 5 2 6 3 7 4 8\nmoves: 1\ncycles: (1) (2 3 5) (4 7 6) (8)\norder: 3\n"),
  );
  expect((await cli.json("apply new-deck I")).order).toBe(52);
  expect((await cli.json("apply new-deck O")).order).toBe(8);
  expect((await cli.json("apply 1-51 O8")).order).toBe(1);
});

test("Tamariz's recipe gives Mnemonica, in one argument or several", async ({ cli }) => {
  const mnemonica = firstLine(await cli.run("apply mnemonica"));
  expect(mnemonica).toMatch(/^4C 2H 7D 3C 4H 6D AS 5H .* 10D 6C AH 9D$/);
  const recipe = "OOOO reverse 26 out 18 cut 9";
  expect(firstLine(await cli.run(`apply A♠-K♠,AH-KH,KD-AD,KC-AC ${recipe}`))).toBe(mnemonica);
  const piped = await cli.shell(`echo "A-KS A-KH K-AD K-AC" | parlour apply - "${recipe}"`);
  expect(firstLine(piped)).toBe(mnemonica);
});

test("apply gives each step, as text or as JSON", async ({ cli }) => {
  expect((await cli.run("apply AS,TH,4C cut 1 I' --steps")).stdout).toContain(`
0  start         AS 10H 4C
1  cut 1         10H 4C AS
2  undo in-faro  4C 10H AS
`);
  expect(await cli.json("apply ABab CS --steps")).toEqual({
    deck: "ABab",
    moves: "CS",
    count: 2,
    result: "AaBb",
    cycles: [[1], [2, 3], [4]],
    order: 2,
    faros: "O",
    stack: null,
    steps: [
      { move: "C", name: "cut", result: "abAB" },
      { move: "S", name: "shuffle", result: "AaBb" },
    ],
  });
});

test("a slip in the cards or the moves is refused in the user's own names", async ({ cli }) => {
  expect(await cli.run("apply AS,TH,10H O")).toEqual(
    refused("not a deck of 3 cards: 10H appears twice"),
  );
  expect(await cli.run("apply 1-8 cut 9")).toEqual(
    refused('"cut 9" takes more cards than the deck\'s 8'),
  );
});

test("numbers and playing cards are put in order, from a file too", async ({ cli }) => {
  cli.write({ "deck.txt": "3 4 1 2\n4♣ TD 10H AS\n5 4 3 2 1\n" });
  expect(await cli.run("deck")).toEqual(clean("C1\nF1\nF1\n"));
});

test("cards are placed in the fewest of the chosen moves, which check confirms", async ({
  cli,
}) => {
  for (const [goal, count] of [
    ["--place 37=1", 6],
    ["--target 37,?", 6],
    ["--place 1-4=4,8,12,16", 2],
    ["--place 1-4=5,10,15,20", 15],
    ["--place 1=2 --place 2=4", 1],
  ]) {
    const [answer] = (await cli.json(`deck --cards 1-52 ${goal} --using IO`)).decks;
    expect(answer).toMatchObject({ moves: expect.stringMatching(/^[IO]+$/), count, optimal: true });
    expect((await cli.run(`check 1-52 ${answer.moves} ${goal} --using IO`)).status).toBe(0);
  }
  expect((await cli.run("check 1-52 S --place 1=2 --using IO")).status).toBe(2);
});

test("an impossible goal has status 1, its reason and what to do instead", async ({ cli }) => {
  const { status, stdout, stderr } = await cli.run("deck --cards new-deck --target mnemonica");
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/4C and 9D should mirror each other.*Juan Tamariz/);
});

test("a goal that is too far to settle gives its bound, with an answer or without", async ({
  cli,
}) => {
  const { result } = await cli.json(`apply 1-30 ${"IOOIOIIIO".repeat(9)}OOI(IIO)x7`);
  const command = `deck --cards 1-30 --target ${result.replaceAll(" ", ",")} --using IO`;
  expect(await cli.run(`${command} --time 0.001`)).toEqual({
    status: 3,
    stdout: "",
    stderr: expect.stringMatching(/none has fewer than \d+ moves; allow more with --time/),
  });
  const { child, written, ended } = cli.startOnTerminal(`${command} --time 600`);
  await expect.poll(() => written.stdout, { timeout: 100_000 }).toContain("best found");
  child.stdin.write("\x03");
  expect((await ended).stdout).toMatch(/[IO]+\d+\r\n.*at least \d+, as the goal is too far/s);
});

test("a mistyped goal is refused once, however many decks there are", async ({ cli }) => {
  expect(await cli.run("deck - --using IX", { input: "1-4\n4-1" })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^error: --using: "IX" is not a choice of moves.*\n$/),
  });
});

test("--crib gives the start, the goal and the order after each move", async ({ cli }) => {
  const { stdout } = await cli.run("deck --cards 1-6 --place 2=5 --using IO --crib");
  expect(stdout.replace(/\s+/g, " ")).toBe(
    "Start, from the top 1 2 3 4 5 6 Goal 2 to place 5 2 moves: OO " +
      "1. out-faro 1 4 2 5 3 6 2. out-faro 1 5 4 3 2 6 ",
  );
});

const ACES = "--cards new-deck --place AS,AH,AD,AC=1-4";

test("an answer may cut anywhere, and check and apply replay it", async ({ cli }) => {
  expect((await cli.run(`deck ${ACES} --using IO`)).stderr).toContain("using IOA");
  const [{ moves, count, optimal }] = (await cli.json(`deck ${ACES} --using IOA`)).decks;
  expect([moves, count, optimal]).toEqual([expect.stringMatching(/cut \d+/), 3, true]);
  const check = (using) =>
    cli.run(`check new-deck - --place AS,AH,AD,AC=1-4 --using ${using}`, { input: moves });
  expect([(await check("IOA")).status, (await check("IO")).status]).toEqual([0, 2]);
  expect((await cli.json(`apply new-deck ${moves}`)).result).toMatch(/^(A. ){4}/);
});

test("a deal is shown after the answer, and first moves stay in it and in the crib", async ({
  cli,
}) => {
  const command = `parlour deck --cards "new-deck joker joker" --using IOA --first "reverse 2" --place "AS,AH,AD,AC=hand 3 of 3"`;
  const { stdout } = await cli.shell(command);
  expect(stdout).toMatch(/^reverse 2 .*\nhand 1: .*\nhand 2: .*\nhand 3: (A. ){4}\w+\n$/);
  expect((await cli.shell(`${command} --crib`)).stdout).toMatch(
    /1\. reverse 2\n.*Hand 3: (A. ){4}/s,
  );
});

test("a named stack is recognised, and its recipe is offered when no answer is near", async ({
  cli,
}) => {
  const { stderr, status } = await cli.run(
    "deck --cards new-deck --target mnemonica --using IOA --time 0.5",
  );
  const [, start, recipe] = /fewer than \d+ moves?\. Juan Tamariz.* from (\S+): (.*)/.exec(stderr);
  expect(status).toBe(3);
  expect((await cli.run(`apply ${start} ${recipe}`)).stdout).toContain("stack: Mnemonica\n");
});
