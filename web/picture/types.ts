import type { GridSize } from "../api/words-types.ts";

export const MAX_PIXELS = 64_000_000;
export const MAX_PAGES = 500;

/** Where something is: x and y of its top left, top right and bottom left corners, as it reads. */
export type Patch = [number, number, number, number, number, number];

export interface ReadTile {
  /** Empty for a hole. */
  letter: string;
  isDoubtful: boolean;
  /** What it was read as, if a listed word has since mended it. */
  misreading?: string | undefined;
  patch: Patch;
}

export interface ReadWord {
  entry: string;
  /** What it was read as, if the grid had something else. */
  misreading?: string | undefined;
  patch: Patch;
}

/** What a page was read as. It is saved with work items. Its size is 0 by 0 if it has no grid. */
export interface Transcript extends GridSize {
  title: string;
  tiles: ReadTile[];
  words: ReadWord[];
}

export interface PageTranscript extends Transcript {
  /** From 1. */
  page: number;
  pageCount: number;
}

/** The tiles that a list is to go with. */
export interface KnownGrid extends GridSize {
  tiles: string[];
}

export interface Pixels {
  width: number;
  height: number;
  /** RGBA, row by row. */
  data: Uint8ClampedArray;
}

/** A letter of a PDF's text, in the pixels of its page. `x` and `y` are its middle. */
export interface PrintedLetter {
  text: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** The way that it is written, of length 1. */
  slant: [x: number, y: number];
}
