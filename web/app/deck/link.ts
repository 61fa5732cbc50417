// The deck's fields of a link, which docs/links.md describes. Every one must open for ever.
import { DAMAGED } from "../shared/link.ts";
import { joinPlaces, splitPlaces } from "./goal/goal.ts";
import { CONTEST_GOAL, type Goal } from "./work.ts";

/** A puzzle that comes ready made, from a link or as a sample. */
export interface Setting {
  decks: string;
  goal?: Partial<Goal>;
  /** Claimed to reach the goal. */
  answer?: string | undefined;
  ownMoves?: string | undefined;
}

export const writeLink = ({ decks, goal = {}, answer, ownMoves }: Setting) => ({
  deck: decks,
  target: goal.target?.trim(),
  place: splitPlaces(goal.places ?? ""),
  using: goal.using === CONTEST_GOAL.using ? undefined : goal.using,
  moves: answer,
  play: ownMoves?.trim(),
});

export function readLink(fields: URLSearchParams): Setting {
  const field = (name: string) => fields.get(name) || undefined;
  const decks = field("deck");
  if (!decks) throw new Error(DAMAGED);
  return {
    decks,
    goal: {
      target: field("target") ?? "",
      places: joinPlaces(fields.getAll("place")),
      using: field("using")?.toUpperCase() ?? CONTEST_GOAL.using,
    },
    answer: field("moves"),
    ownMoves: field("play"),
  };
}
