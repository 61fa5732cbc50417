// Two tabs may change one item at once. Neither's change may be lost.
import type { SavedItem, SavedScene, SavedStep } from "./saved.ts";

export const isAlike = (one: unknown, other: unknown) =>
  JSON.stringify(one) === JSON.stringify(other);

const hasSameWork = (one: SavedScene | undefined, other: SavedScene) =>
  one?.work[0] === other.work[0];

/** Field by field: mine if I have changed it, and otherwise theirs. */
function mergeFields<Fields extends object>(
  base: Fields | undefined,
  mine: Fields,
  theirs: Fields,
) {
  const merged = { ...theirs };
  for (const field of Object.keys(mine) as (keyof Fields)[]) {
    if (!base || !isAlike(base[field], mine[field])) merged[field] = mine[field];
  }
  return merged;
}

function storyOf({ kind, name, work, place, undo, redo }: SavedItem) {
  return { kind, name, work, place, undo, redo };
}

const scenesOf = (item?: SavedItem) => (item ? [item, ...item.undo, ...item.redo] : []);

const apartFrom = (known: SavedScene[], steps: SavedStep[]) =>
  steps.filter((step) => !known.some((other) => hasSameWork(other, step)));

/** My work stays on show, and Undo leads to theirs. Their history may have grown by itself. */
function bothStories(base: SavedItem | undefined, mine: SavedItem, theirs: SavedItem) {
  const { undo, redo, ...scene } = storyOf(theirs);
  const steps = [{ ...scene, label: "Replace another tab’s change" }, ...undo, ...redo];
  const news = hasSameWork(base, theirs) ? apartFrom(scenesOf(base), steps) : steps;
  return { ...storyOf(mine), undo: [...apartFrom(scenesOf(mine), news), ...mine.undo] };
}

/**
 * `mine` and `theirs` both grew from `base`. With no `theirs` the item has been deleted, which only
 * new work outweighs.
 */
export function merge(
  base: SavedItem | undefined,
  mine: SavedItem,
  theirs: SavedItem | undefined,
): SavedItem | undefined {
  const isMineNew = !hasSameWork(base, mine);
  if (!theirs) return isMineNew ? mine : undefined;
  const merged = {
    ...mergeFields(base, mine, theirs),
    settings: mergeFields(base?.settings, mine.settings, theirs.settings),
  };
  if (isMineNew) return { ...merged, ...bothStories(base, mine, theirs) };
  return hasSameWork(base, theirs) ? merged : { ...merged, ...storyOf(theirs) };
}
