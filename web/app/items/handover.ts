// A browser drops the unfinished writes of a page that is closing. Local storage is written at once,
// so it carries the last few changes to the next page that opens.
import { weigh } from "./pieces.ts";
import { pieceIdsOf } from "./saved.ts";
import type { Revision } from "./shelf.ts";

const PREFIX = "parlour unsaved ";
/** Local storage holds about five million characters, and a byte takes up to four. */
const MOST_BYTES = 2 ** 20;

type Plain = Omit<Revision, "pieces"> & { pieces: [string, string | number[]][] };

/** Only what is not stored already. */
function newPieces({ base, pieces }: Revision) {
  const stored = new Set(base && pieceIdsOf(base));
  return new Map([...pieces].filter(([id]) => !stored.has(id)));
}

export const canHandOver = (revision: Revision) => weigh(newPieces(revision)) <= MOST_BYTES;

export function handOver(revision: Revision, key: string): void {
  const pieces = [...newPieces(revision)].map(([id, piece]) => [
    id,
    typeof piece === "string" ? piece : [...piece],
  ]);
  localStorage.setItem(PREFIX + key, JSON.stringify({ ...revision, pieces }));
}

/** Each is forgotten once `store` has taken it. */
export async function takeHandovers(store: (revision: Revision) => Promise<unknown>) {
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
    const plain: Plain | null = JSON.parse(localStorage.getItem(key) ?? "null");
    if (!plain) continue;
    const pieces = plain.pieces.map(
      ([id, piece]) => [id, typeof piece === "string" ? piece : Uint8Array.from(piece)] as const,
    );
    await store({ ...plain, pieces: new Map(pieces) });
    localStorage.removeItem(key);
  }
}
