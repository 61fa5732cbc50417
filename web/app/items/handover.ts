// A busy browser drops the writes of a page that is closing. Session storage is written at once, so
// it carries the last few changes across a reload.
import type { Pieces } from "./pieces.ts";
import type { SavedTab } from "./saved.ts";

const KEY = "parlour handover";
/** Session storage holds about five million characters, and a byte takes up to four. */
const MOST_BYTES = 2 ** 20;

export interface Handover {
  tab: SavedTab;
  /** Those of its pieces that may not have been written. */
  pieces: Pieces;
}

export function leaveHandover({ tab, pieces }: Handover): void {
  if ([...pieces.values()].reduce((bytes, { length }) => bytes + length, 0) > MOST_BYTES) return;
  const plain = [...pieces].map(([id, piece]) => [
    id,
    typeof piece === "string" ? piece : [...piece],
  ]);
  sessionStorage.setItem(KEY, JSON.stringify({ tab, pieces: plain }));
}

export function readHandover(): Handover | undefined {
  const text = sessionStorage.getItem(KEY);
  if (!text) return undefined;
  const { tab, pieces } = JSON.parse(text) as {
    tab: SavedTab;
    pieces: [string, string | number[]][];
  };
  const whole = pieces.map(
    ([id, piece]) => [id, typeof piece === "string" ? piece : Uint8Array.from(piece)] as const,
  );
  return { tab, pieces: new Map(whole) };
}

export function dropHandover(): void {
  sessionStorage.removeItem(KEY);
}

/** The stored tabs, with the handover's in place of an older save that it builds on. */
export function withHandover(stored: SavedTab[], handover: Handover | undefined): SavedTab[] {
  if (!handover) return stored;
  const { tab, pieces } = handover;
  const older = stored.find(({ id }) => id === tab.id);
  if (older ? older.savedAt > tab.savedAt : tab.pieces.length > pieces.size) return stored;
  return [...stored.filter((other) => other !== older), tab];
}
