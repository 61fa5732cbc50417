import { EventEmitter, once } from "node:events";
import { expect, test } from "@playwright/test";
import { DeckScout } from "../../web/api/deck-search.ts";
import { DeckTools } from "../../web/api/deck-tools.ts";
import { Engine } from "../../web/api/engine.ts";
import { DeckSolver } from "../../web/worker/deck-solver.ts";
import { sourceHost } from "../support/source-host.ts";

const EASY = { deck: "CAcaDBdb", answer: "SCF3", optimal: true, lowerBound: 3 };
const seconds = 600;

const host = sourceHost();
const tools = new DeckTools(host.module);

/** Three workers, however many cores there are, and for each a way to say that it has crashed. */
function openTeam(options = {}) {
  const crashReports = [];
  const spawn = () => ({ ...host.spawn(), onCrash: (report) => crashReports.push(report) });
  return {
    solver: new DeckSolver({ ...host, cores: 3, spawn }, { memoryMiB: 192, ...options }),
    crashReports,
  };
}

const randomDeck = (size) => tools.scramble(size, { count: 1, seed: 1 })[0];

function solveUntil(solver, deck, isEnough, goal = {}) {
  const stop = new AbortController();
  const onProgress = (progress) => isEnough(progress) && stop.abort();
  return solver.solve(deck, { ...goal, seconds, signal: stop.signal, onProgress });
}

test("one team goes on after an abort, a refused deck and a change of size", async () => {
  const { solver, crashReports } = openTeam();
  const deck = randomDeck(40);
  const first = await solveUntil(solver, deck, ({ moves }) => moves !== null);
  expect(tools.play({ deck }, first.answer).inPlace).toBe(40);

  await expect(solver.solve("BACabc", { seconds })).rejects.toThrow("mirror");
  await expect(solver.solve("ABCabb", { seconds })).rejects.toThrow("twice");
  const again = await solveUntil(solver, deck, () => true);
  expect(again.moves.length).toBeLessThanOrEqual(first.moves.length);
  expect(again.lowerBound).toBeGreaterThanOrEqual(first.lowerBound);

  expect(await solver.solve(EASY.deck, { seconds })).toMatchObject(EASY);
  expect(crashReports).toHaveLength(3);
  solver.close();
});

test("an easy deck is solved and an impossible one refused in no time, with no worker", async () => {
  const { solver, crashReports } = openTeam();
  expect(await solver.solve(EASY.deck, { seconds: 0 })).toMatchObject(EASY);
  const [scrambled] = tools.scramble(52, { moves: 45, count: 1, seed: 1 });
  expect(await solver.solve(scrambled, { seconds: 0 })).toMatchObject({ optimal: true });
  await expect(solver.solve("BACabc", { seconds: 0 })).rejects.toThrow("mirror");
  await expect(solver.solve("ABCabb", { seconds: 0 })).rejects.toThrow("twice");
  expect(await solver.solve(EASY.deck, { seconds })).toMatchObject(EASY);
  expect(crashReports).toHaveLength(0);
});

test("a long run of easy decks lets other events in", async () => {
  const { solver } = openTeam();
  const signal = AbortSignal.timeout(1);
  while (!signal.aborted) await solver.solve(EASY.deck, { seconds, signal });
  expect(await solver.solve(EASY.deck, { seconds })).toMatchObject(EASY);
});

test("`workers` sets the size of the team, whatever the cores", async () => {
  for (const workers of [1, 4]) {
    const { solver, crashReports } = openTeam({ workers });
    await solveUntil(solver, randomDeck(52), ({ moves }) => moves !== null);
    expect(crashReports).toHaveLength(workers);
    solver.close();
  }
});

test("the two phases take a full pack to any target in under 400 moves", () => {
  const searchBytes = 128 * 2 ** 20;
  const scout = new DeckScout(host.module, 2 * searchBytes, { searchBytes, method: "two-phases" });
  const [deck, target] = tools.scramble(52, { count: 2, seed: 2 });
  scout.glance(deck, { target }, 1e9);
  const { moves, lowerBound } = scout.standing();
  expect(tools.play({ deck, target }, moves).inPlace).toBe(52);
  expect(moves.length).toBeLessThan(400);
  expect(lowerBound).toBe(0); // No other method had a turn.
});

test("half a second's work gives a full pack a good answer", () => {
  const searchBytes = 128 * 2 ** 20;
  const scout = new DeckScout(host.module, 2 * searchBytes, { searchBytes });
  for (const deck of tools.scramble(52, { count: 3, seed: 3 })) {
    scout.glance(deck, {}, 4e8);
    expect(scout.standing().moves.length).toBeLessThan(430);
  }
});

test("a small budget answers any size, and 50 cards in under 400 moves", () => {
  const searchBytes = 64 * 2 ** 20;
  const scout = new DeckScout(host.module, 2 * searchBytes, { searchBytes });
  for (let size = 34; size <= 52; size += 2) {
    scout.glance(tools.scramble(size, { count: 1, seed: 4 })[0], {}, 1.2e8);
    expect(scout.standing().moves.length).toBeLessThan(size === 50 ? 400 : 480);
  }
});

test("stitches mend the answers at 42 cards, and turns at 44", () => {
  const searchBytes = 64 * 2 ** 20;
  const scout = new DeckScout(host.module, 2 * searchBytes, { searchBytes });
  for (const size of [42, 44]) {
    const deck = randomDeck(size);
    scout.glance(deck, {}, 2e8);
    const { moves } = scout.standing();
    expect(tools.play({ deck }, moves).inPlace).toBe(size);
    expect(moves.length).toBeLessThan(310);
  }
});

test("a new solve stops the one that is running", async () => {
  const { solver } = openTeam();
  const events = new EventEmitter();
  const onProgress = ({ moves }) => moves && events.emit("answer");
  const hard = solver.solve(randomDeck(52), { seconds, onProgress });
  await once(events, "answer");
  expect(await solver.solve(EASY.deck, { seconds })).toMatchObject(EASY);
  expect(await hard).toMatchObject({ optimal: false });
  solver.close();
});

test("a crash fails the solve, and the next has a fresh team", async () => {
  const { solver, crashReports } = openTeam();
  const onProgress = () => crashReports[1]?.(new Error("crashed"));
  await expect(solver.solve(randomDeck(52), { seconds, onProgress })).rejects.toThrow("crashed");
  await solveUntil(solver, randomDeck(50), ({ moves }) => moves !== null);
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

test("memory grows in a few large steps, and never past its limit", () => {
  const MIB = 2 ** 20;
  const { exports, session } = new Engine(host.module, 450 * MIB);
  const sizes = new Set();
  while (exports.session_take(session, MIB) !== 0) sizes.add(exports.memory.buffer.byteLength);
  expect(sizes.size).toBeLessThanOrEqual(6);
  expect(Math.max(...sizes)).toBe(450 * MIB);
});

test("a deck given on two lines leaves no warning for the next file", () => {
  expect(tools.play({ deck: "CAca\nDBdb" }, "SCF").inPlace).toBe(8);
  const file = { name: "deck.txt", bytes: new TextEncoder().encode("aA") };
  expect(tools.read(file).warnings).toEqual([]);
});
