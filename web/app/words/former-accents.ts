import type { Accents } from "../../api/words-types.ts";

const accentedIn = (text: string) =>
  new Set(
    [...new Set(text.toUpperCase().normalize())].filter((letter) =>
      /\p{L}\p{M}/u.test(letter.normalize("NFD")),
    ),
  );

/**
 * For links and saved work that name no rule for accents. To them an accent counted only if the grid
 * and the list both had its letter, so where they share none, none counts.
 */
export function formerAccents(grid: string, list: string): Accents | undefined {
  const [inGrid, inList] = [accentedIn(grid), accentedIn(list)];
  const isShared = [...inGrid].some((letter) => inList.has(letter));
  return inGrid.size + inList.size > 0 && !isShared ? "fold" : undefined;
}
