// The library on real cards, typed moves and partial goals.
import { applyMoves, ParlourError, solveDeck } from "../../public/library/node.js";
import { expect, test } from "../support/cli.ts";

test("applyMoves gives what the command line's JSON does", async ({ cli }) => {
  const applied = await applyMoves("new-deck", "OOO cut 9", { steps: true });
  expect(applied.result).toMatch(/^6D 2C 6S QD 9H /);
  expect(applied).toEqual(await cli.json("apply new-deck OOO cut 9 --steps"));
  expect(await applyMoves("1-52", "O")).not.toHaveProperty("steps");
});

test("a partial goal is met in the fewest of the chosen moves", async () => {
  const places = ["1,2,3,4=5,10,15,20"];
  const { moves, optimal } = await solveDeck("1-52", { places, using: "IO" });
  expect({ moves, optimal }).toEqual({ moves: expect.stringMatching(/^[IO]{15}$/), optimal: true });
  const cards = (await applyMoves("1-52", moves)).result.split(" ");
  expect([5, 10, 15, 20].map((place) => cards[place - 1]).sort()).toEqual(["1", "2", "3", "4"]);
});

test("bad input and an impossible goal are ParlourErrors", async () => {
  for (const [call, code, words] of [
    [() => applyMoves("1-8", "riffle"), "not-a-move", '"riffle" is not a move'],
    [() => applyMoves("AS AS", "O"), "wrong-cards", "AS appears twice"],
    [() => solveDeck("1-8", { places: ["9=1"] }), "not-in-deck", "9 is not in the deck"],
    [() => solveDeck("1-8", { places: ["1=2"], using: "O" }), "unsolvable-place", "using IO"],
  ]) {
    const error = await call().catch((reason) => reason);
    expect(error).toBeInstanceOf(ParlourError);
    expect(error.problem).toMatchObject({ code, cause: expect.stringContaining(words) });
  }
});

test("an argument of the wrong type is a TypeError", async () => {
  for (const call of [
    () => applyMoves(["AS", "2S"], "O"),
    () => applyMoves("1-8"),
    () => applyMoves("1-8", "O", { steps: "yes" }),
    () => solveDeck("1-8", { places: "1=2" }),
    () => solveDeck("1-8", { using: ["I"] }),
  ]) {
    await expect(call()).rejects.toThrow(TypeError);
  }
});

test("`nearest` settles for the most cards in place, and the error names it", async () => {
  await expect(solveDeck("ACBabc")).rejects.toThrow(
    "4 of the 6 cards can be put in place; nearest",
  );
  expect(await solveDeck("ACBabc", { nearest: true })).toMatchObject({
    moves: "",
    inPlace: 4,
    misplaced: [2, 3],
  });
});
