// Work is stored in pieces that never change, so that a large file is written once however often
// the work around it is. A piece is a file's bytes, or JSON with `{"$piece": id}` in their place.

export type Piece = string | Uint8Array;
export type Pieces = Map<string, Piece>;

interface Packed {
  id: string;
  /** Its own, and those that it refers to. */
  pieces: Pieces;
}

const packed = new WeakMap<object, Packed>();

export const uniqueId = () => crypto.getRandomValues(new BigUint64Array(1)).join();

export function pack(value: object): Packed {
  const known = packed.get(value);
  if (known) return known;
  const id = uniqueId();
  const pieces: Pieces = new Map();
  function refer(_key: string, inner: unknown) {
    if (!(inner instanceof Uint8Array)) return inner;
    const $piece = pack(inner).id;
    pieces.set($piece, inner);
    return { $piece };
  }
  pieces.set(id, value instanceof Uint8Array ? value : JSON.stringify(value, refer));
  packed.set(value, { id, pieces });
  return { id, pieces };
}

/** Gives nothing if a piece is not in `stored`. */
export function unpack(id: string, stored: Pieces): object | undefined {
  const piece = stored.get(id);
  if (piece === undefined) return undefined;
  const pieces: Pieces = new Map([[id, piece]]);
  let isWhole = true;
  function follow(_key: string, inner: { $piece?: string } | null) {
    if (inner?.$piece === undefined) return inner;
    const bytes = unpack(inner.$piece, stored);
    if (bytes) pieces.set(inner.$piece, bytes as Uint8Array);
    else isWhole = false;
    return bytes;
  }
  const value: object = typeof piece === "string" ? JSON.parse(piece, follow) : piece;
  if (!isWhole) return undefined;
  packed.set(value, { id, pieces });
  return value;
}

export const piecesOf = (values: object[]): Pieces =>
  new Map(values.flatMap((value) => [...pack(value).pieces]));

/** About how many bytes they take, counting what they share once. */
export const weigh = (values: object[]) =>
  [...piecesOf(values).values()].reduce((bytes, { length }) => bytes + length, 0);
