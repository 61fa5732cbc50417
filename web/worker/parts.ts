// The running side of a part: code or data that loads when first needed. See web/build/parts.ts.

/** The modules that a part takes from the bundle that loads it, by their paths. */
type Loans = Record<string, object>;

/** Where each part's script leaves itself. A classic script has nowhere else. */
const shelf = globalThis as unknown as Record<symbol, (loans: Loans) => object>;

const opened = new Map<string, object>();

/** The exports of a part whose script has run. */
export function openPart(path: string, loans: Loans): object | undefined {
  if (!opened.has(path)) opened.set(path, shelf[Symbol.for(path)]?.(loans) ?? missing(path));
  return opened.get(path);
}

function missing(path: string): never {
  throw new Error(`${path} is damaged`);
}
