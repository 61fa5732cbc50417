// What a word search holds of the pictures that it was read from. It is saved on users' devices.
import type { InputFile } from "../../api/input-types.ts";
import type { Problem } from "../../api/problem.ts";
import type { PageTranscript } from "../../picture/types.ts";

export interface Picture {
  file: InputFile;
  /** The page that the user asked for. */
  page?: number | undefined;
  /** Known once any page has been read. */
  pageCount?: number | undefined;
  /** Absent until it has been read. */
  outcome?: PageTranscript | Problem | undefined;
}

/** Each is named after the input that it gives. The grid's picture may give the list too. */
export type Pictures = Partial<Record<"games" | "words", Picture | undefined>>;

export const transcriptOf = (picture: Picture | undefined) =>
  picture?.outcome && "tiles" in picture.outcome ? picture.outcome : undefined;
