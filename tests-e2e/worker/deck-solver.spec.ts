import { EventEmitter, once } from "node:events";
import { expect, test } from "@playwright/test";
import { DeckTools } from "../../web/api/deck-tools.ts";
import { DeckSolver } from "../../web/worker/deck-solver.ts";
import { sourceHost } from "../support/source-host.ts";

const EASY = { deck: "CAcaDBdb", answer: "SCF3", optimal: true, lowerBound: 3 };
const seconds = 600;

const host = sourceHost();
const tools = new DeckTools(host.module);

/** Three workers, however many cores there are, and for each a way to say that it has crashed. */
function openTeam() {
  const crashReports = [];
  const spawn = () => ({ ...host.spawn(), onCrash: (report) => crashReports.push(report) });
  return { solver: new DeckSolver({ ...host, cores: 3, spawn }, { memoryMiB: 192 }), crashReports };
}

const randomDeck = (size) => tools.scramble(size, { count: 1, seed: 1 })[0];

function solveUntil(solver, deck, isEnough) {
  const stop = new AbortController();
  const onProgress = (progress) => isEnough(progress) && stop.abort();
  return solver.solve(deck, { seconds, signal: stop.signal, onProgress });
}

test("one team goes on after an abort, a refused deck and a change of size", async () => {
  const { solver, crashReports } = openTeam();
  const deck = randomDeck(40);
  const first = await solveUntil(solver, deck, ({ moves }) => moves !== null);
  expect(tools.replay(deck, first.answer).inPlace.at(-1)).toBe(40);

  await expect(solver.solve("BACabc", { seconds })).rejects.toThrow("mirror");
  await expect(solver.solve("ABCabb", { seconds })).rejects.toThrow("twice");
  const again = await solveUntil(solver, deck, () => true);
  expect(again.moves.length).toBeLessThanOrEqual(first.moves.length);
  expect(again.lowerBound).toBeGreaterThanOrEqual(first.lowerBound);

  expect(await solver.solve(EASY.deck, { seconds })).toMatchObject(EASY);
  expect(crashReports).toHaveLength(3);
  solver.close();
});

test("a new solve stops the one that is running", async () => {
  const { solver } = openTeam();
  const events = new EventEmitter();
  const hard = solver.solve(randomDeck(52), { seconds, onProgress: () => events.emit("progress") });
  await once(events, "progress");
  expect(await solver.solve(EASY.deck, { seconds })).toMatchObject(EASY);
  expect(await hard).toMatchObject({ optimal: false });
  solver.close();
});

test("a crash fails the solve, and the next has a fresh team", async () => {
  const { solver, crashReports } = openTeam();
  const onProgress = () => crashReports[1](new Error("crashed"));
  await expect(solver.solve(randomDeck(52), { seconds, onProgress })).rejects.toThrow("crashed");
  expect(await solver.solve(EASY.deck, { seconds })).toMatchObject(EASY);
  expect(crashReports).toHaveLength(6);
  solver.close();
});

test("the most time that can be asked for still ends in a proof", async () => {
  const { solver } = openTeam();
  const progress = await solver.solve(randomDeck(26), { seconds: Number.MAX_VALUE });
  expect(progress.optimal).toBe(true);
  // Shorter answers come from the quick proofs, before any time is shared out.
  expect(progress.lowerBound).toBeGreaterThan(51);
  solver.close();
});

test("a deck given on two lines leaves no warning for the next file", () => {
  expect(tools.replay("CAca\nDBdb", "SCF").inPlace.at(-1)).toBe(8);
  const file = { name: "deck.txt", bytes: new TextEncoder().encode("aA") };
  expect(tools.read(file).warnings).toEqual([]);
});
