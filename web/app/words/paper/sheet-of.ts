import type { Sheet } from "../../../api/words-making.ts";
import type { GameDetail, TracedHit } from "../../../api/words-types.ts";

/** For a grid that has only been solved, and so has no record of where its words were put. */
export function sheetOf({ width, height, tiles, hits }: GameDetail): Sheet {
  const isInside = (hit: TracedHit) =>
    hits.some(
      (other) =>
        other.tiles.length > hit.tiles.length &&
        hit.tiles.every((tile) => other.tiles.includes(tile)),
    );
  const isBackwards = ({ direction }: TracedHit) => direction === 1 || direction > 5;
  const doubt = (hit: TracedHit) => (isInside(hit) ? 2 : 0) + (isBackwards(hit) ? 1 : 0);
  const finds = new Map<string, TracedHit>();
  for (const hit of hits) {
    const known = finds.get(hit.entry);
    if (!known || doubt(hit) < doubt(known)) finds.set(hit.entry, hit);
  }
  const placed = [...finds.values()].map(({ x, y, direction, tiles: { length } }) => ({
    x,
    y,
    direction,
    length,
  }));
  return { title: "", width, height, tiles, words: [...finds.keys()], placed };
}
