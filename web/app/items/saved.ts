// The saved format. Every release must read what any earlier one wrote, so fields may be added,
// here and to each puzzle's work and place, but none may change its meaning.
import type { Snapshot, Step } from "./part.ts";
import { type Pieces, pack, piecesOf, unpack } from "./pieces.ts";

export const FORMAT = 1;

interface SavedStep {
  label: string;
  /** The id of a piece. */
  work: string;
  place: object;
}

export interface SavedPart extends Omit<SavedStep, "label"> {
  /** When the work last changed, by `Date.now()`. */
  changedAt: number;
  link: string | undefined;
  undo: SavedStep[];
  redo: SavedStep[];
}

/** One tab's workspace. A later format must keep all but `parts` as they are. */
export interface SavedTab {
  format: number;
  id: string;
  savedAt: number;
  /** The ids of all the pieces that it needs. */
  pieces: string[];
  parts: Record<string, SavedPart>;
}

export function savePart(snapshot: Snapshot, changedAt: number): [SavedPart, Pieces] {
  const { work, place, link, undo, redo } = snapshot;
  const saveStep = (step: Step) => ({ ...step, work: pack(step.work).id });
  const history = { undo: undo.map(saveStep), redo: redo.map(saveStep) };
  return [
    { changedAt, work: pack(work).id, place, link, ...history },
    piecesOf([work, ...[...undo, ...redo].map((step) => step.work)]),
  ];
}

/** Gives what is whole of a part, or nothing if a piece of its present work is gone. */
export function readPart(saved: SavedPart, pieces: Pieces): Snapshot | undefined {
  const readSteps = (steps: SavedStep[]) =>
    steps.flatMap((step) => {
      const work = unpack(step.work, pieces);
      return work ? [{ ...step, work }] : [];
    });
  const { place, link, undo, redo } = saved;
  const work = unpack(saved.work, pieces);
  return work && { work, place, link, undo: readSteps(undo), redo: readSteps(redo) };
}
