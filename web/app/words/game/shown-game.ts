import type { GameDetail, TracedHit } from "../../../api/words-types.ts";
import type { Result } from "../search.ts";
import { byAlphabet } from "./hits.ts";
import { isMaskable, maskFor } from "./masking.ts";

/**
 * `threads` run side by side through the gaps between tiles, so that any number of words leave the
 * letters clear; `paths` are threads that bend; `loops` ring the words, as in a newspaper.
 */
export type Style = "threads" | "paths" | "loops";

export const RING_COLOURS = 5;

export interface ShownHit extends TracedHit {
  /** Which colour its loop has, from 0. */
  ring: number;
}

/** A game with its words as people are to see them, and the way it is drawn. */
export interface ShownGame extends GameDetail {
  hits: ShownHit[];
  style: Style;
  offensiveCount: number;
  /** The Q tiles that are Qu whatever is found, as on a classic board. */
  alwaysQu: number[];
}

function styleFor({ tiles, hitCount }: GameDetail, { inputs, job }: Result): Style {
  if (inputs.rule === "boggle") return "paths";
  const { isWordSearch, isContest } = job.summary;
  const isRoomy = tiles.length > 36 || (isWordSearch && !isContest);
  return isRoomy && hitCount <= tiles.length / 4 ? "loops" : "threads";
}

/** The colours go round in turn, passing over any that a word would cross. */
function ringColours(hits: TracedHit[]): number[] {
  const coloursAt = new Map<number, number>();
  return hits.map(({ tiles }, index) => {
    const crossed = tiles.reduce((colours, tile) => colours | (coloursAt.get(tile) ?? 0), 0);
    let turn = index;
    while (turn < index + RING_COLOURS && crossed & (1 << (turn % RING_COLOURS))) turn++;
    const ring = turn % RING_COLOURS;
    for (const tile of tiles) coloursAt.set(tile, (coloursAt.get(tile) ?? 0) | (1 << ring));
    return ring;
  });
}

export function showGame(game: GameDetail, result: Result, showsOffensive: boolean): ShownGame {
  const style = styleFor(game, result);
  const rings = style === "loops" ? ringColours(game.hits) : [];
  const mask = maskFor(result, showsOffensive);
  // Nobody typed the built-in list, so its words are written as the grid has them.
  const written = (entry: string) => (result.builtIn ? mask(entry.toUpperCase()) : entry);
  return {
    ...game,
    style,
    alwaysQu:
      result.job.summary.reading.q === "always-qu"
        ? game.tiles.flatMap((tile, index) => (tile === "Q" ? index : []))
        : [],
    hits: game.hits.map((hit, index) => ({
      ...hit,
      entry: written(hit.entry),
      ring: rings[index] ?? 0,
    })),
    // The start of a dictionary is of no use to anyone.
    missing: result.builtIn ? [] : game.missing,
    offensiveCount: game.hits.filter(({ entry }) => isMaskable(result, entry)).length,
  };
}

/** Each word that is in the grid, once, in an order that says nothing of where. */
export const entriesOf = ({ hits }: GameDetail) =>
  [...new Set(hits.map(({ entry }) => entry))].sort(byAlphabet);
