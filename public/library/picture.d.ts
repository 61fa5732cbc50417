import type { Problem } from "./problem.js";

export interface PictureOptions {
  /** Of a PDF, from 1. By default, the first that has a grid. */
  page?: number | undefined;
  signal?: AbortSignal | undefined;
}

/**
 * Where something is, in pixels: x and y of its top left, top right and bottom left corners, as it
 * reads. A PDF's page is 2,400 pixels on its longer side.
 */
export type Patch = [number, number, number, number, number, number];

export interface PictureTile {
  /** Empty for a hole. */
  letter: string;
  isDoubtful: boolean;
  /** What it looked like, if a listed word has mended it. */
  misreading?: string;
  patch: Patch;
}

export interface PictureWord {
  entry: string;
  /** What it looked like, if the grid had something else. */
  misreading?: string;
  patch: Patch;
}

export interface PictureReading {
  /** Empty if there is none. */
  title: string;
  width: number;
  height: number;
  /** Row by row. */
  tiles: PictureTile[];
  words: PictureWord[];
  page: number;
  pageCount: number;
  warnings: Problem[];
}

/** Reads the word search in a PNG, a JPEG or a PDF, and says where each tile and word is. */
export function readPicture(picture: Uint8Array, options?: PictureOptions): Promise<PictureReading>;
