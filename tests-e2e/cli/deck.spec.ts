import { clean, expect, refused, test } from "../support/cli.ts";

const THREE_MOVES = /^[CSF]{3}3\n$/;

async function scramble(cli, options) {
  return (await cli.run(`scramble ${options}`)).stdout.trim();
}

test("deck.txt is solved, and nothing else is printed", async ({ cli }) => {
  cli.write({ "deck.txt": "CAcaDBdb\n" });
  expect(await cli.run("deck")).toEqual(clean("SCF3\n"));
  expect(await cli.run("deck --cards ABab")).toEqual(clean("0\n"));
  expect(await cli.run("deck -", { input: "CAcaDBdb" })).toEqual(clean("SCF3\n"));
});

test("the contest's decks get proven shortest answers", async ({ cli }) => {
  const input = "CAcaDBdb\ndbDBcaCA\nAcCeJgbidEfGBIDaFhHj\nDeEfFgaGAbBcCd\n";
  const start = performance.now();
  const { decks } = await cli.json("deck - --time 60", { input });
  const searched = decks.reduce((sum, { seconds }) => sum + seconds, 0);
  expect(searched).toBeGreaterThan(0);
  expect(searched).toBeLessThan((performance.now() - start) / 1000);
  expect(decks.map(({ deck }) => deck)).toEqual(input.trim().split("\n"));
  for (const [index, count] of [3, 3, 9, 11].entries()) {
    const { deck, moves, seconds, ...rest } = decks[index];
    expect(rest).toEqual({ count, optimal: true, lowerBound: count });
    expect((await cli.run(`check ${deck} ${moves}${count}`)).status).toBe(0);
  }
});

test("--memory holds for the whole process", async ({ cli }) => {
  const deck = await scramble(cli, "52 --seed 4");
  const { status, peakMiB } = await cli.measure(`deck --cards ${deck} --memory 256 --time 20`);
  expect(status).toBe(0);
  expect(peakMiB).toBeLessThanOrEqual(256);
});

test("too little memory for any plan is said to be that, not a lack of time", async ({ cli }) => {
  const deck = await scramble(cli, "52 --seed 4");
  expect(await cli.run(`deck --cards ${deck} --memory 2 --time 600`)).toEqual(
    refused(
      "there is not enough memory for this job within the limit of 2 MiB; allow more with --memory",
      3,
    ),
  );
});

test("a spreadsheet's UTF-16 export is read, with a warning for its title", async ({ cli }) => {
  const text = "\uFEFFMy deck\r\nC\tA\tc\ta\tD\tB\td\tb\r\n";
  cli.write({ "deck.txt": Buffer.from(text, "utf16le") });
  expect(await cli.run("deck")).toEqual({
    ...clean("SCF3\n"),
    stderr: 'warning: deck.txt, line 1: skipped "My deck" as a title\n',
  });
});

test("a deck that fails leaves an empty line, and the rest are solved", async ({ cli }) => {
  cli.write({ "deck.txt": "ABCabb\nCAcaDBdb\nBACDabcd\nAa\n" });
  const { status, stdout, stderr } = await cli.run("deck");
  expect({ status, stdout }).toEqual({ status: 2, stdout: "\nSCF3\n\n0\n" });
  expect(stderr).toMatch(/line 1: .*b appears twice, c is missing\n.*line 3: .*mirror/);
  const { decks } = await cli.json("deck");
  expect(decks.map(({ count, error }) => error?.code ?? count)).toEqual([
    "wrong-cards",
    3,
    "unsolvable-mirror",
    0,
  ]);
});

test("an unsolvable deck has status 1, and a wrong one status 2", async ({ cli }) => {
  expect(await cli.run("deck --cards BACDabcd")).toMatchObject({ status: 1, stdout: "" });
  expect((await cli.run("deck --cards BACDabcd --time 0.001")).status).toBe(1);
  expect(await cli.run("deck --cards ABCabb")).toEqual(
    refused("--cards: not a deck of 6 cards: b appears twice, c is missing"),
  );
});

test("--target reaches another order", async ({ cli }) => {
  const { stdout } = await cli.run("deck --cards ABCDabcd --target CAcaDBdb");
  const checked = await cli.run("check ABCDabcd - --target CAcaDBdb", { input: stdout });
  expect(checked).toMatchObject({ status: 0, stdout: expect.stringMatching(/^CAcaDBdb\n8 of 8/) });
  expect(await cli.run("deck --cards Aa --target ABab")).toEqual(
    refused("the deck has 2 cards, but the target has 4"),
  );
  expect((await cli.run("deck --cards Aa --target AA")).stderr).toMatch(/^error: --target: /);
});

test("a thousand decks are solved in one run", async ({ cli }) => {
  const input = await scramble(cli, "12 --moves 3 --count 1000 --seed 1");
  const { decks } = await cli.json("deck -", { input });
  expect(decks.filter(({ optimal, count }) => optimal && count <= 3)).toHaveLength(1000);
});

test("no time for any answer has status 3", async ({ cli }) => {
  const deck = await scramble(cli, "52 --seed 2");
  expect(await cli.run(`deck --cards ${deck} --time 0.001`)).toEqual({
    status: 3,
    stdout: "",
    stderr: expect.stringMatching(
      /no answer within 0.001 s, and none has fewer than \d+ moves; allow more with --time/,
    ),
  });
});

test("Ctrl-C prints the best answer so far, with status 130", async ({ cli }) => {
  test.skip(process.platform !== "linux", "needs util-linux's script");
  const deck = await scramble(cli, "52 --seed 3");
  const { child, written, ended } = cli.startOnTerminal(
    `deck --cards ${deck} --time 600 --memory 64`,
  );
  await expect.poll(() => written.stdout).toMatch(/moves: best found; at least \d+ \(\d+ of 600 s/);
  child.stdin.write("\x03");
  const { status, stdout } = await ended;
  expect(status).toBe(130);
  const [answer] = /[CSF]{50,}\d+/.exec(stdout);
  expect((await cli.run(`check ${deck} ${answer}`)).status).toBe(0);
});

test("check replays moves, with or without their count", async ({ cli }) => {
  const solved = clean("ABCDabcd\n8 of 8 cards in place\n3 moves\n");
  expect(await cli.run("check CAcaDBdb SCF")).toEqual(solved);
  expect(await cli.run("check CAcaDBdb SCF3")).toEqual(solved);
  expect(await cli.run("check ABCDabcd S")).toEqual({
    ...clean("aAbBcCdD\n0 of 8 cards in place\n1 move\n"),
    status: 1,
  });
  expect(await cli.run("check CAcaDBdb ICF")).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("only the moves CSF are allowed here"),
  });
  expect(await cli.run("check CAcaDBdb SCF4")).toEqual(
    refused("the count says 4, but the number of moves is 3"),
  );
});

test("--steps shows the deck after each move", async ({ cli }) => {
  expect(await cli.run("deck --cards CAcaDBdb --steps")).toEqual(
    clean(`0  start    CAcaDBdb   0 in place
1  shuffle  DCBAdcba   0 in place
2  cut      dcbaDCBA   0 in place
3  flip     ABCDabcd   8 in place
SCF3
`),
  );
});

test("scramble follows its seed, count and depth", async ({ cli }) => {
  const decks = await scramble(cli, "20 --count 3 --seed 5");
  expect(decks).toMatch(/^([A-Ja-j]{20}\n){2}[A-Ja-j]{20}$/);
  expect(await scramble(cli, "20 --count 3 --seed 5")).toBe(decks);
  expect(await scramble(cli, "52")).not.toBe(await scramble(cli, "52"));
  const input = await scramble(cli, "52 --moves 3 --seed 1");
  expect((await cli.run("deck -", { input })).stdout).toMatch(THREE_MOVES);
  expect(await cli.run("scramble 7")).toEqual(
    refused("a deck has an even number of cards, from 2 to 52"),
  );
});

test("--nearest puts as many cards in place as can be, and the error says how many", async ({
  cli,
}) => {
  const refusal = await cli.run("deck --cards ACBabc");
  expect(refusal.stderr).toContain("At best, 4 of the 6 cards can be put in place; --nearest does");
  expect(await cli.run("deck --cards ACBabc --nearest")).toMatchObject({
    status: 0,
    stdout: "0\n",
    stderr: expect.stringContaining("4 of 6 cards in place, the most possible: A[C][B]abc"),
  });

  const scrambled = await scramble(cli, "52 --moves 30 --seed 1");
  const swapped = scrambled.replace(/[AB]/g, (card) => (card === "A" ? "B" : "A"));
  const input = `${swapped}\n${scrambled}\n`;
  const { decks } = await cli.json("deck - --nearest", { input });
  expect(decks).toMatchObject([
    { inPlace: 50, optimal: true, count: decks[1].count, misplaced: [1, 2] },
    { inPlace: 52, optimal: true, misplaced: [] },
  ]);
});
