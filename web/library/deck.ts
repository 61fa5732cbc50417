import { appliedMoves } from "../api/deck-applied.ts";
import { DeckTools } from "../api/deck-tools.ts";
import type { DeckProgress } from "../api/deck-types.ts";
import { ParlourError, refusal } from "../api/problem.ts";
import { DEFAULT_MEMORY_MIB, DeckSolver } from "../worker/deck-solver.ts";
import { demand } from "./arguments.ts";
import { libraryHost } from "./host.ts";
import { namingOptions } from "./problems.ts";
import type * as Published from "./published/deck.d.ts";

function published({ moves, optimal, lowerBound, seconds }: DeckProgress): Published.DeckProgress {
  return { moves, optimal, lowerBound, seconds };
}

const isText = (value: unknown) => typeof value === "string";

function demandOptions(options: unknown, example: string): void {
  const isObject = typeof options === "object" && options !== null && !Array.isArray(options);
  demand(isObject, `The options must be an object, such as ${example}`);
}

function checkedOptions(options: Published.DeckOptions) {
  demandOptions(options, '{ target: "cbaCBA" }');
  const { target = "", places = [], using = "", workers, onProgress } = options;
  const { seconds = 10, memoryMiB = DEFAULT_MEMORY_MIB } = options;
  demand(isText(target), "A deck must be a string");
  demand(
    Array.isArray(places) && places.every(isText),
    'places must be an array, such as ["AS=1"]',
  );
  demand(isText(using), 'using must be a string, such as "IO"');
  demand(Number.isFinite(seconds) && seconds > 0, "seconds must be a number above 0");
  demand(Number.isFinite(memoryMiB) && memoryMiB >= 1, "memoryMiB must be a number from 1 up");
  demand(
    workers === undefined || (Number.isInteger(workers) && workers >= 1),
    "workers must be a whole number from 1 up",
  );
  demand(typeof (onProgress ?? published) === "function", "onProgress must be a function");
  return { goal: { target, places: [...places], using }, seconds, memoryMiB, workers };
}

export const solveDeck: typeof Published.solveDeck = namingOptions(async (deck, options = {}) => {
  demand(isText(deck), "A deck must be a string");
  const { goal, seconds, memoryMiB, workers } = checkedOptions(options);
  const { signal, onProgress } = options;
  signal?.throwIfAborted();
  const host = await libraryHost();
  const solver = new DeckSolver(host, { memoryMiB, workers });
  try {
    const progress = await solver.solve(deck, {
      ...goal,
      seconds,
      signal,
      onProgress: (now) => onProgress?.(published(now)),
    });
    if (progress.moves !== null) return { ...published(progress), moves: progress.moves };
    signal?.throwIfAborted();
    const cause = `no answer within ${seconds} s, and none has fewer than ${progress.lowerBound} moves`;
    throw refusal("out-of-time", "", cause, "allow more with `seconds`");
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    throw new ParlourError(
      new DeckTools(host.module).advise({ ...goal, deck }, error.problem, memoryMiB),
    );
  } finally {
    solver.close();
  }
});

/** Kept, since making an instance costs far more than making moves. */
let tools: DeckTools | undefined;

export const applyMoves: typeof Published.applyMoves = namingOptions(
  async (deck, moves, options = {}) => {
    demand(isText(deck), "A deck must be a string");
    demand(isText(moves), 'The moves must be a string, such as "OOO cut 9"');
    demandOptions(options, "{ steps: true }");
    const { steps: withSteps = false } = options;
    demand(typeof withSteps === "boolean", "steps must be true or false");
    const { module } = await libraryHost();
    tools ??= new DeckTools(module);
    return appliedMoves(tools.play({ deck }, moves, { withSteps }));
  },
);
