// Format 2 of saved work. Every release must read what any earlier one wrote, so optional fields
// may be added, here and to each kind's contents, but none may change its meaning.
import type { ItemState, Scene, Step } from "./item.ts";
import { type Pieces, pack, piecesOf, unpack } from "./pieces.ts";

/** The ids of a value's own piece and of those that it refers to. */
type Reference = string[];

export type SavedScene = Omit<Scene, "work"> & { work: Reference };
export type SavedStep = SavedScene & { label: string };

export interface SavedItem extends SavedScene, Pick<ItemState, "title" | "changedAt" | "settings"> {
  id: string;
  results: Reference;
  undo: SavedStep[];
  redo: SavedStep[];
}

/** A saved item, with some or all of its pieces. */
export interface Parcel {
  saved: SavedItem;
  pieces: Pieces;
}

const referenceTo = (value: object): Reference => [...pack(value).keys()];

const valuesOf = ({ work, results, undo, redo }: ItemState) => [
  work,
  results,
  ...[...undo, ...redo].map((step) => step.work),
];

export function pieceIdsOf({ work, results, undo, redo }: SavedItem): string[] {
  return [...new Set([...work, ...results, ...[...undo, ...redo].flatMap((step) => step.work)])];
}

export function parcelOf(id: string, state: ItemState): Parcel {
  const saveStep = (step: Step) => ({ ...step, work: referenceTo(step.work) });
  const saved = {
    ...state,
    id,
    work: referenceTo(state.work),
    results: referenceTo(state.results),
    undo: state.undo.map(saveStep),
    redo: state.redo.map(saveStep),
  };
  return { saved, pieces: piecesOf(valuesOf(state)) };
}

/**
 * Gives what is whole of an item, or nothing if a piece of its present work is gone. Values that
 * `former` has too stay the same objects, so that nothing is worked out again for them.
 */
export function stateOf({ saved, pieces }: Parcel, former?: ItemState): ItemState | undefined {
  const held = new Map(former && valuesOf(former).map((value) => [referenceTo(value)[0], value]));
  const read = ([id = ""]: Reference) => held.get(id) ?? unpack(id, pieces);
  const readSteps = (steps: SavedStep[]) =>
    steps.flatMap((step) => {
      const work = read(step.work);
      return work ? [{ ...step, work }] : [];
    });
  const { id: _, ...rest } = saved;
  const [work, results = {}] = [read(saved.work), read(saved.results)];
  return (
    work && { ...rest, work, results, undo: readSteps(saved.undo), redo: readSteps(saved.redo) }
  );
}
