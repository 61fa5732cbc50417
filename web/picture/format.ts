// biome-ignore-all lint/suspicious/noControlCharactersInRegex: They keep a grid from passing for a picture.
import type { InputFile } from "../api/input-types.ts";

const SIGNATURES = {
  png: /^\x89PNG/,
  jpeg: /^\xFF\xD8\xFF/,
  pdf: /^%PDF-/,
  /** GIF, WebP, BMP, TIFF, and the family of AVIF and HEIC. */
  other: /^(GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|II\*\0|MM\0\*|\0\0\0.ftyp(avi|he|mif))/s,
};

export type PictureFormat = keyof typeof SIGNATURES;

/** By its first bytes; nothing for a file that is no picture or PDF. */
export function pictureFormatOf({ bytes }: InputFile): PictureFormat | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  return (Object.keys(SIGNATURES) as PictureFormat[]).find((name) => SIGNATURES[name].test(start));
}

export const hasPicture = ({ games, words }: { games: InputFile; words?: InputFile | undefined }) =>
  [games, words].some((file) => file && pictureFormatOf(file));
