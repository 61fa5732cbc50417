/** A file's bytes as saved: the C works out their encoding. */
export interface InputFile {
  name: string;
  bytes: Uint8Array;
}

export type FileKind = "deck" | "games" | "words";

/** Hosts check a file's size against this before they read it. */
export const MAX_FILE_BYTES = 64 * 2 ** 20;
