import type { GameDetail } from "../../../api/words-types.ts";
import { range } from "../../shared/numbers.ts";

export const rowsOf = ({ tiles, width, height }: Pick<GameDetail, "tiles" | "width" | "height">) =>
  range(0, height).map((y) => tiles.slice(y * width, (y + 1) * width));

/** Each with its vowel signs and accents. */
export const lettersOf = (text: string): string[] => text.match(/\P{M}\p{M}*/gu) ?? [];

/** A tile as it is drawn: `Ñ`, `Qu`. */
export function faceOf(tile: string, isLowerCase = false): string {
  if (tile.length === 1 && !isLowerCase) return tile;
  const [first = "", ...rest] = tile;
  return (isLowerCase ? first.toLowerCase() : first) + rest.join("").toLowerCase();
}
