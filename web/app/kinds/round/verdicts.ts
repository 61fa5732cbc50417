import type { Claim, ClaimVerdict } from "../../../api/play-types.ts";
import { counted } from "../../shared/format.ts";

/** Why a word does not score. */
export const REASONS: Record<Exclude<ClaimVerdict, "good">, string> = {
  "not-a-word": "not a word",
  "too-short": "too short",
  "not-listed": "not in the word list",
  untraceable: "not on the board",
  repeated: "there already",
  shared: "shared",
};

export function describeClaim({ typed, verdict, points }: Claim, minLength: number): string {
  const word = typed.toUpperCase();
  if (verdict === "good") return `${word} scores ${counted(points, "point")}.`;
  if (verdict === "repeated") return `You have ${word} already.`;
  const rule = verdict === "too-short" ? `: a word needs ${minLength} letters` : "";
  return `${word} is ${REASONS[verdict]}${rule}.`;
}
