// Work is stored in pieces that never change, so that a large file is written once however often
// the work around it is. A piece is a file's bytes, or JSON with `{"$piece": id}` in their place.

export type Piece = string | Uint8Array;
export type Pieces = Map<string, Piece>;

const packed = new WeakMap<object, Pieces>();

export const uniqueId = () => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "";

/** A value's own piece, then those that it refers to. The same value always has the same ids. */
export function pack(value: object): Pieces {
  const known = packed.get(value);
  if (known) return known;
  const files: [string, Piece][] = [];
  function refer(_key: string, inner: unknown) {
    if (!(inner instanceof Uint8Array)) return inner;
    files.push(...pack(inner));
    return { $piece: files.at(-1)?.[0] };
  }
  const own = value instanceof Uint8Array ? value : JSON.stringify(value, refer);
  const pieces: Pieces = new Map([[uniqueId(), own], ...files]);
  packed.set(value, pieces);
  return pieces;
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
  packed.set(value, pieces);
  return value;
}

export const piecesOf = (values: object[]): Pieces =>
  new Map(values.flatMap((value) => [...pack(value)]));

/** About how many bytes they take. */
export const weigh = (pieces: Pieces) =>
  [...pieces.values()].reduce((bytes, { length }) => bytes + length, 0);
