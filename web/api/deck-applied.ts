import type { Play } from "./deck-types.ts";

export const handsOf = ({ hands }: Play) => (hands.length > 0 ? { hands } : {});

/** The part of a play that `parlour apply --json` and `applyMoves` publish. */
export function appliedMoves(play: Play) {
  const { deck, moves, count, result, cycles, order, faros, stack, steps } = play;
  const made = steps.flatMap(({ move, deck: after }) =>
    move ? { move: move.text, name: move.name, result: after } : [],
  );
  return {
    ...{ deck, moves, count, result, cycles, order, faros, stack },
    ...handsOf(play),
    ...(steps.length > 0 && { steps: made }),
  };
}

/** How near moves come to their goal, as users are told it: with places from 1. */
export function nearnessOf({ inPlace, misplaced }: Play) {
  return { inPlace, misplaced: misplaced.map((place) => place + 1) };
}
