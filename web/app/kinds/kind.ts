// What the page as a whole and each kind of work item ask of one another.
import type { ComponentChild } from "preact";
import type { FileKind, InputFile } from "../../api/input-types.ts";
import type { Item, Start } from "../items/item.ts";
import { listed } from "../shared/format.ts";
import type { Runtime } from "../shared/runtime.ts";

/** A file, and what it is taken for. */
export interface Arrival {
  file: InputFile;
  kind: FileKind;
  /** It might as well have been of another kind. */
  isGuess?: boolean;
}

export interface Shell {
  readonly runtime: Runtime;
  /** Puts a message in view, until the user goes elsewhere. */
  complain(text: string): void;
  /** Keeps a new item, and shows it. */
  begin(start: Start): void;
  /** Opens files that the item on show has no more use for, as if they had just come. */
  take(arrivals: Arrival[]): void;
  openFiles(files: File[]): void;
  /** As `take`, for files that a question held up. They may complete the item with id `beside`. */
  answer(question: Item, arrivals: Arrival[], beside: string | undefined): void;
}

/** An open item, with all that is worked out from it and all that can be done to it. */
export interface Model {
  readonly item: Item;
  /** Ends its searches and frees their memory. */
  close(): void;
}

/** Kinds that hold the same contents and share a model. An item may change kind within its family. */
export interface Family<Own extends Model = Model> {
  open(item: Item, shell: Shell): Own;
}

/** A family whose items come from files and links. */
export interface PuzzleFamily<Own extends Model = Model> extends Family<Own> {
  /** The address that opens its newest item, and the kind to start if there is none. */
  address: string;
  firstKind: string;
  /** The kinds of file that it takes. An item may have only one of each group. */
  files: { kinds: FileKind[]; isRepeatable?: boolean }[];
  start(arrivals: Arrival[]): Start;
  /** Adds files that complete the item, in one step. */
  receive(model: Own, arrivals: Arrival[]): void;
  /** The field that marks a link as this family's. */
  linkField: string;
  /** Throws if the link is damaged. */
  readLink(fields: URLSearchParams, shell: Shell): Promise<Start>;
}

export interface Sample {
  /** For the address. */
  id: string;
  name: string;
  about: string;
  isRandom?: boolean;
  start(runtime: Runtime, seed: number): Start | Promise<Start>;
}

export interface Kind<Own extends Model = Model> {
  /** Heads its screen, and marks it in the list of items. */
  noun: string;
  family: Family<Own>;
  /** Called, not mounted, so that an editor stays open while what is typed changes the kind. */
  screen(model: Own): ComponentChild;
  /** An item with nothing in it yet. */
  blank?: Start;
  /** Its place among the other jobs on the first screen. */
  wayIn?: { name: string; about: string };
  samples?: Sample[];
  /** Pictures join no item of a kind that does not. */
  showsPictures?: boolean;
  /** Whether a link that would start this kind leads back to a kept item's work instead. */
  isResumed?(start: Start, work: object): boolean;
  /** Whether files of its family join this item. If not, they start another. */
  isCompletedBy?(model: Own, arrivals: Arrival[]): boolean | Promise<boolean>;
  /** Those of its files that belong with `arrivals`, which are starting another item. */
  passOn?(model: Own, arrivals: Arrival[]): Promise<Arrival[]>;
}

export const filesOf = (arrivals: Arrival[], ...kinds: FileKind[]) =>
  arrivals.filter(({ kind }) => kinds.includes(kind)).map(({ file }) => file);

export const areAll = (arrivals: Arrival[], wanted: FileKind) =>
  arrivals.every(({ kind }) => kind === wanted);

/** For the step that opens them. */
export const labelFor = (arrivals: Arrival[]) =>
  `Open ${listed(arrivals.map(({ file }) => file.name))}`;
