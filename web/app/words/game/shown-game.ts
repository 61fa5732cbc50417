import type { GameDetail, TracedHit } from "../../../api/words-types.ts";
import { counted, number } from "../../shared/format.ts";
import type { Result } from "../job.ts";
import { lettersOf } from "../picture/tiles.ts";
import type { WordsPlace } from "../work.ts";
import { byAlphabet } from "./hits.ts";
import { maskFor } from "./masking.ts";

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
  /** Those that no word covers, if the list is one whose words should all be there. */
  spareLetters: string[];
  hits: ShownHit[];
  style: Style;
  /** It has a list to strike off, so what counts is which words are there and not their points. */
  isWordSearch: boolean;
  wordCount: number;
  offensiveCount: number;
  /** The Q tiles that are Qu whatever is found, as on a classic board. */
  alwaysQu: number[];
}

const isWordSearch = ({ rules, expectsEveryWord }: Result["summary"]) =>
  rules.kind === "word-search" && expectsEveryWord;

function styleFor({ tiles, hitCount }: GameDetail, { summary }: Result): Style {
  if (summary.rules.rule === "boggle") return "paths";
  const isRoomy = tiles.length > 36 || isWordSearch(summary);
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

export function showGame(
  game: GameDetail,
  result: Result,
  { showsOffensive, showsTotals }: WordsPlace,
): ShownGame {
  const style = styleFor(game, result);
  const rings = style === "loops" ? ringColours(game.hits) : [];
  const mask = maskFor(result, showsOffensive);
  // Nobody typed the built-in list, so its words are written as the grid has them.
  const written = (entry: string) => (result.builtIn ? mask(entry.toUpperCase()) : entry);
  return {
    ...game,
    style,
    spareLetters: result.summary.expectsEveryWord ? lettersOf(game.leftover) : [],
    isWordSearch: isWordSearch(result.summary) && !showsTotals,
    wordCount: result.summary.wordCount,
    alwaysQu:
      result.summary.rules.q === "always-qu"
        ? game.tiles.flatMap((tile, index) => (tile === "Q" ? index : []))
        : [],
    hits: game.hits.map((hit, index) => ({
      ...hit,
      entry: written(hit.entry),
      ring: rings[index] ?? 0,
    })),
    offensiveCount: game.hits.filter(({ entry }) => result.lexicon?.isOffensive(entry)).length,
  };
}

/** Each word that is in the grid, once, in an order that says nothing of where. */
export const entriesOf = ({ hits }: GameDetail) =>
  [...new Set(hits.map(({ entry }) => entry))].sort(byAlphabet);

/** `18 of 19 words found`, or `137 points from 59 words`. */
export function tallyOf(game: ShownGame): string {
  if (!game.isWordSearch)
    return `${counted(game.points, "point")} from ${counted(game.hitCount, "word")}`;
  const found = game.wordCount - game.missingCount;
  return `${game.missingCount > 0 ? `${number(found)} of ` : ""}${counted(game.wordCount, "word")} found`;
}
