import type { Form } from "./wasm.generated.ts";

/** A file's bytes as saved. */
export interface InputFile {
  name: string;
  bytes: Uint8Array;
  /** A label of the WHATWG Encoding Standard. A byte order mark overrules it. */
  encoding?: string | undefined;
  /**
   * A `file`, the default, is read as people write it. So is a `list`, which the user says is a word
   * list whatever it looks like. In `lines`, which come from a program, whatever can be data is data.
   * `exact` is typed data, of which nothing is guessed: a list has an entry a line; grids need a size,
   * and their tiles are single characters or, in a line with spaces, parted by those; decks have a
   * line each.
   */
  form?: Form | undefined;
}

export interface EncodingPreview {
  /** Its label, for `InputFile.encoding`. */
  encoding: string;
  /** Such as `Cyrillic (KOI8-R)`. */
  title: string;
  /** Up to three short lines of the file. */
  preview: string;
}

/** A `puzzle` is a grid with its word list. `results` and `answers` are entries in the contests. */
export type { FileKind } from "./wasm.generated.ts";

/** Hosts check a file's size against this before they read it. */
export { MAX_FILE_BYTES } from "./wasm.generated.ts";
