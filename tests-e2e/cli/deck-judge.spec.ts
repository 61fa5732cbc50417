import { clean, expect, refused, test } from "../support/cli.ts";

const JUDGE = "judge deck deck.txt answers.txt";

test.beforeEach(({ cli }) => cli.write({ "deck.txt": "CAcaDBdb\nabcABC\nbaBA\nAaBbCcDd\n" }));

test("Parlour's own answers are right, by a file or a pipe", async ({ cli }) => {
  const outcome = await cli.shell("parlour deck | parlour judge deck deck.txt -");
  expect(outcome).toEqual(
    clean(expect.stringMatching(/Total: 26 of 26 cards in place, 9 moves\nThe entry is right.\n$/)),
  );
});

test("a wrong entry has status 1, with each fault under its deck's score", async ({ cli }) => {
  cli.write({ "answers.txt": "SCF\nF1\nF2\n" });
  expect(await cli.run(JUDGE)).toEqual({
    status: 1,
    stderr: "",
    stdout: `Deck 1: 8 of 8 cards in place, 3 moves
  line 1: the count of the moves, 3, is missing
Deck 2: 2 of 6 cards in place, 1 move
  line 2: the moves leave 4 of the 6 cards out of place
Deck 3: 4 of 4 cards in place, 1 move
  line 3: the count says 2, but the number of moves is 1
Deck 4: 2 of 8 cards in place, 0 moves
  there is no answer for the deck on line 4
Total: 16 of 26 cards in place, 5 moves
The entry is wrong: 4 of 4 answers.
`,
  });
});

test("--json gives the same, with places counted from 1", async ({ cli }) => {
  cli.write({ "answers.txt": "SCF3\nF2\nF1\nCSCS4\nF1\n" });
  const { decks, ...totals } = await cli.json(JUDGE);
  expect(totals).toMatchObject({
    right: false,
    cards: 26,
    inPlace: 22,
    moves: 9,
    faults: [{ code: "extra-answers", line: 5 }],
  });
  expect(decks[1]).toMatchObject({
    moves: "F",
    count: 1,
    statedCount: 2,
    result: "CBAcba",
    misplaced: [1, 3, 4, 6],
    faults: [{ code: "not-in-order" }, { code: "wrong-move-count" }],
  });
});

test("a bad deck, a missing file and swapped files have status 2", async ({ cli }) => {
  cli.write({ "answers.txt": "SCF3\nC1\n", "bad.txt": "CAcaDBdb\nABCabb\n" });
  expect(await cli.run("judge deck bad.txt answers.txt")).toEqual(
    refused("bad.txt, line 2: not a deck of 6 cards: b appears twice, c is missing"),
  );
  expect((await cli.run("judge deck deck.txt none.txt")).status).toBe(2);
  expect(await cli.run("judge deck answers.txt deck.txt")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/answers.txt: this looks like a file of answers/),
  });
});

test("labels are honoured, and a deck with two cards swapped is not the entry's fault", async ({
  cli,
}) => {
  cli.write({
    "deck.txt": "Deck 1: CAcaDBdb\nDeck 4: BACabc\nDeck 5: abcABC\n",
    "answers.txt": "Team Blue\nDeck 5: C1\nDeck 1: SCF3\n",
  });
  expect(await cli.run(JUDGE)).toMatchObject({
    status: 2,
    stdout: `Deck 1: 8 of 8 cards in place, 3 moves
Deck 4: 4 of 6 cards in place, 0 moves
  deck.txt, line 2: no moves can solve this deck, so it may be mistyped
Deck 5: 6 of 6 cards in place, 1 move
Total: 18 of 20 cards in place, 4 moves
1 deck cannot be solved, through no fault of the entry.
`,
  });
});
