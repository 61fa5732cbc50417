import type { DeckGoal, DeckPuzzle } from "../../../api/deck-types.ts";
import { CONTEST_GOAL, type Goal } from "../work.ts";

/** The names of the fields, which are also what a problem in one gives as its file. */
export const LABELS = {
  target: "Target order",
  places: "Cards to places",
  using: "Moves allowed",
  moves: "Your moves",
};

export const splitPlaces = (places: string) =>
  places
    .split(/[;\n]/)
    .map((place) => place.trim())
    .filter(Boolean);

export const joinPlaces = (places: string[]) => places.join("; ");

export const typedGoal = ({
  target,
  places,
  using,
}: Goal): DeckGoal & Pick<DeckPuzzle, "labels"> => ({
  target: target.trim(),
  places: splitPlaces(places),
  using,
  labels: LABELS,
});

/** `In order`, `AS=1, using I O` */
export function nameGoal({ target, places, using }: Goal): string {
  const where = joinPlaces([target.trim(), ...splitPlaces(places)].filter(Boolean)) || "In order";
  return using === CONTEST_GOAL.using ? where : `${where}, using ${[...using].join(" ")}`;
}
