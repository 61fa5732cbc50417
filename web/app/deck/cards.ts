import type { IconName } from "../shared/icons.tsx";

export type Move = "C" | "S" | "F";

export const MOVES: Record<Move, { name: string; icon: IconName; meaning: string }> = {
  C: { name: "Cut", icon: "cut", meaning: "swap the halves" },
  S: { name: "Shuffle", icon: "shuffle", meaning: "interleave the halves" },
  F: { name: "Flip", icon: "flip", meaning: "reverse the deck" },
};

export const moveAt = (moves: string, index: number) => moves[index] as Move | undefined;

export type Faces = "letters" | "suits";

/**
 * From dark to light along the target order, so that a solved deck is a smooth ramp with or
 * without colour vision.
 */
export function cardColour(card: string, target: string): { fill: string; ink: string } {
  const along = target.indexOf(card) / (target.length - 1);
  return {
    fill: `oklch(${0.36 + 0.54 * along} 0.14 ${275 + 180 * along})`,
    ink: along < 0.45 ? "#fff" : "#1d1410",
  };
}
