import * as v from "valibot";
import { appliedMoves, handsOf, nearnessOf } from "../api/deck-applied.ts";
import { DeckTools } from "../api/deck-tools.ts";
import { DEFAULT_MEMORY_MIB, DEFAULT_SECONDS, type DeckProgress } from "../api/deck-types.ts";
import { ParlourError } from "../api/problem.ts";
import { randomSeed } from "../api/seed.ts";
import {
  CONTEST_MAX_CARDS,
  SCRAMBLE_MAX_DECKS,
  SCRAMBLE_MAX_MOVES,
} from "../api/wasm.generated.ts";
import { DeckSolver } from "../worker/deck-solver.ts";
import type { Host } from "../worker/host.ts";
import { checked, optionsOf, Seconds, Seed, Signal, Switch, wholeNumber } from "./arguments.ts";
import { libraryHost } from "./host.ts";
import { namingOptions } from "./problems.ts";
import type * as Published from "./published/deck.d.ts";

function published(progress: DeckProgress): Published.DeckProgress {
  const { moves, count, optimal, lowerBound, seconds } = progress;
  return { moves, count, optimal, lowerBound, seconds };
}

const Deck = v.string('a string, such as "CAcaDBdb"');
const Moves = v.string('a string, such as "OOO cut 9"');

const DeckOptions = optionsOf(
  {
    target: Deck,
    places: v.message(v.array(v.string()), 'an array, such as ["AS=1"]'),
    using: v.string('a string, such as "IO"'),
    nearest: Switch,
    first: Moves,
    seconds: Seconds,
    memoryMiB: v.message(v.pipe(v.number(), v.finite(), v.minValue(1)), "a number from 1 up"),
    workers: wholeNumber(1),
    signal: Signal,
    onProgress: v.function("a function"),
  },
  '{ target: "cbaCBA" }',
);

const ApplyOptions = optionsOf({ steps: Switch, hands: wholeNumber(2) }, "{ steps: true }");

const ScrambleOptions = optionsOf(
  {
    moves: wholeNumber(0, SCRAMBLE_MAX_MOVES),
    count: wholeNumber(1, SCRAMBLE_MAX_DECKS),
    seed: Seed,
  },
  "{ seed: 1 }",
);

/** Kept, since making an instance costs far more than making moves. */
let tools: DeckTools | undefined;

function toolsOf({ module }: Host): DeckTools {
  tools ??= new DeckTools(module);
  return tools;
}

async function solveOn(host: Host, deck: string, options: v.InferOutput<typeof DeckOptions>) {
  const {
    seconds = DEFAULT_SECONDS,
    memoryMiB = DEFAULT_MEMORY_MIB,
    workers,
    signal,
    onProgress,
    ...goal
  } = options;
  const solver = new DeckSolver(host, { memoryMiB, workers });
  try {
    const progress = await solver.solve(deck, {
      ...goal,
      seconds,
      signal,
      onProgress: (now) => onProgress?.(published(now)),
    });
    if (progress.moves === null) {
      signal?.throwIfAborted();
      throw new ParlourError(
        toolsOf(host).outOfTime({ ...goal, deck }, seconds, progress.lowerBound),
      );
    }
    const play = toolsOf(host).play({ ...goal, deck }, progress.moves, { withSteps: false });
    const { moves, count } = play;
    return {
      ...published(progress),
      moves,
      count,
      ...handsOf(play),
      ...(goal.nearest && nearnessOf(play)),
    };
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    throw new ParlourError(toolsOf(host).advise({ ...goal, deck }, error.problem, memoryMiB));
  } finally {
    solver.close();
  }
}

/** Calls at once share the cores: every worker of a team has to make the same lists. */
let callsUnderWay = 0;

export const solveDeck: typeof Published.solveDeck = namingOptions(async (deck, options) => {
  checked("A deck", Deck, deck);
  const settings = checked("The options", DeckOptions, options);
  settings.signal?.throwIfAborted();
  callsUnderWay++;
  try {
    const host = await libraryHost();
    return await solveOn({ ...host, cores: Math.ceil(host.cores / callsUnderWay) }, deck, settings);
  } finally {
    callsUnderWay--;
  }
});

export const applyMoves: typeof Published.applyMoves = namingOptions(
  async (deck, moves, options) => {
    checked("A deck", Deck, deck);
    checked("The moves", Moves, moves);
    const { steps: withSteps = false, hands } = checked("The options", ApplyOptions, options);
    return appliedMoves(toolsOf(await libraryHost()).play({ deck, hands }, moves, { withSteps }));
  },
);

export const scrambleDecks: typeof Published.scrambleDecks = namingOptions(
  async (size, options) => {
    checked("The size", wholeNumber(2, CONTEST_MAX_CARDS), size);
    const {
      moves,
      count = 1,
      seed = randomSeed(),
    } = checked("The options", ScrambleOptions, options);
    return toolsOf(await libraryHost()).scramble(size, { moves, count, seed });
  },
);
