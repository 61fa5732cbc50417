import type { GameDetail, TracedHit } from "../../api/words-types.ts";
import { counted, number } from "../shared/format.ts";
import { heading, ORDERS } from "./hits.ts";
import { MAX_PATHS, type Style } from "./strands.ts";

const MAX_NAMED_WORDS = 12;

/** What is pointed at or chosen: a word, a tile, or a word among those through a tile. */
export interface Focus {
  hit?: TracedHit | undefined;
  tile?: number | undefined;
}

interface Props {
  game: GameDetail;
  style: Style;
  focus: Focus;
  /** The words in focus or, with no focus, all of them. */
  hits: TracedHit[];
}

/** Says in words what the grid is picking out, or else how to read the grid. */
export function Reading({ game, style, focus: { hit, tile }, hits }: Props) {
  const text = hit ? describeHit(hit) : tile !== undefined && describeTile(game, tile, hits);
  return <p role="status">{text || <Key style={style} paths={hits.length} />}</p>;
}

function describeHit(hit: TracedHit): string {
  const way = hit.path ? `by steps ${hit.path}` : `going ${heading(hit)}`;
  const qu = hit.quTiles.length > 0 ? ", with Q standing for QU" : "";
  return `${hit.word}: ${counted(hit.score, "point")}, from ${hit.x}, ${hit.y} ${way}${qu}`;
}

function describeTile({ letters, width }: GameDetail, tile: number, hits: TracedHit[]): string {
  const words = [...new Set(hits.toSorted(ORDERS.longest).map(({ word }) => word))];
  const more =
    words.length > MAX_NAMED_WORDS ? ` and ${number(words.length - MAX_NAMED_WORDS)} more` : "";
  const named = words.slice(0, MAX_NAMED_WORDS).join(", ") || "no word";
  return `${letters[tile]} at ${tile % width}, ${Math.floor(tile / width)} is in ${named}${more}`;
}

function Key({ style, paths }: { style: Style; paths: number }) {
  return (
    <span class="key">
      {style === "paths" && paths > MAX_PATHS && `The ${MAX_PATHS} longest words are drawn. `}
      Words run from dot to arrow. Pick any tile or word.
      {style === "threads" && (
        <span class="row">
          {["2", "3", "4", "5+ letters"].map((length, hue) => (
            <span key={length}>
              <span class={`swatch hue-${hue}`} /> {length}
            </span>
          ))}
        </span>
      )}
    </span>
  );
}
