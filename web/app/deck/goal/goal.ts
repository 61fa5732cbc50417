import type { DeckGoal, DeckPuzzle } from "../../../api/deck-types.ts";
import { CONTEST_GOAL, type Goal } from "../work.ts";

/** The names of the fields, which are also what a problem in one gives as its file. */
export const LABELS = {
  target: "Target order",
  places: "Cards to places",
  deal: "Hand",
  using: "Moves allowed",
  first: "Your first moves",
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
  deal = [],
  using,
}: Goal): DeckGoal & Pick<DeckPuzzle, "labels"> => ({
  target: target.trim(),
  places: splitPlaces(places),
  deal: deal.map((cards) => cards.trim()),
  using,
  labels: LABELS,
});

/** The same hands, with no cards asked for. */
export const emptied = (deal: Goal["deal"]) => deal?.map(() => "");

/** `In order`, `AS=1, using I O` */
export function nameGoal({ target, places, deal = [], using }: Goal): string {
  const hands = deal.map(
    (cards, at) => cards.trim() && `${cards} to hand ${at + 1} of ${deal.length}`,
  );
  const order = target.trim() === "?" ? "None yet" : target.trim();
  const where = joinPlaces([order, ...splitPlaces(places), ...hands].filter(Boolean)) || "In order";
  const isUsual = using === "" || using === CONTEST_GOAL.using;
  return isUsual ? where : `${where}, using ${[...using].join(" ")}`;
}
