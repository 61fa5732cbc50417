// What the page as a whole and each of its puzzles ask of one another.

import type { ReadonlySignal } from "@preact/signals";
import type { FileKind, InputFile } from "../../api/input-types.ts";
import type { Problem } from "../../api/problem.ts";
import type { Runtime } from "../shared/runtime.ts";
import type { Part } from "./part.ts";

export type PuzzleName = "deck" | "words";

/** A file, and what it is taken for. */
export interface Arrival {
  file: InputFile;
  kind: FileKind;
}

export interface Shell {
  readonly runtime: Runtime;
  show(screen: PuzzleName): void;
  /** Puts a message in view, whichever screen is showing. */
  complain(text: string): void;
  /** Hands each file to the puzzle that it is for. */
  take(arrivals: Arrival[]): void;
}

export interface Puzzle {
  readonly part: Part;
  /** Why any of its present inputs were refused. */
  readonly problems: ReadonlySignal<Problem[]>;
  /** The work was put in place from outside: at start-up, or by Undo, Redo or Clear. */
  resume(): void;
  /** Takes one step of the part's history, before it returns. */
  open(arrivals: Arrival[]): void;
  /** The same. Throws, having changed nothing, if the link is damaged. */
  openLink(fields: URLSearchParams): void;
}
