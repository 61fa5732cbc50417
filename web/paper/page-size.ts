import type { GridSize } from "../api/words-types.ts";

export const PAPERS = ["a4", "letter"] as const;
export type Paper = (typeof PAPERS)[number];

/** What both have inside their margins, in points. */
export const PAGE = { width: 500, height: 690 };

/** A larger grid's letters could not be read. */
export const MAX_PAGE_SIDE = 100;

export const fitsOnePage = ({ width, height }: GridSize) =>
  Math.max(width, height) <= MAX_PAGE_SIDE;
