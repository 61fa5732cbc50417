import type { TracedHit } from "../../../api/words-types.ts";
import { counted, number } from "../../shared/format.ts";
import { MAX_PATHS } from "../picture/strands.ts";
import { faceOf } from "../picture/tiles.ts";
import { arrowsOf, headingOf, ORDERS } from "./hits.ts";
import type { ShownGame, ShownHit } from "./shown-game.ts";

const MAX_NAMED_WORDS = 12;

/** What is pointed at or chosen: a word, a tile, or a word among those through a tile. */
export interface Focus {
  hit?: ShownHit | undefined;
  tile?: number | undefined;
}

interface Props {
  game: ShownGame;
  focus: Focus;
  /** The words in focus or, with no focus, all of them. */
  hits: ShownHit[];
}

/** Says in words what the grid is picking out, or else how to read the grid. */
export function Commentary({ game, focus: { hit, tile }, hits }: Props) {
  return (
    <p role="status">
      {hit ? (
        <>
          {hit.entry}: {!game.isWordSearch && `${counted(hit.score, "point")}, `}
          <Route hit={hit} />
        </>
      ) : tile !== undefined ? (
        describeTile(game, tile, hits)
      ) : (
        <span class="key">
          <Key game={game} count={hits.length} /> Pick any tile or word.
          {game.style === "threads" && <LengthKey />}
        </span>
      )}
    </p>
  );
}

export function Arrows({ hit }: { hit: TracedHit }) {
  return (
    <span class="arrows" role="img" aria-label={headingOf(hit)}>
      {arrowsOf(hit)}
    </span>
  );
}

export function Route({ hit }: { hit: TracedHit }) {
  return (
    <>
      from {hit.x}, {hit.y} going {hit.path ? <Arrows hit={hit} /> : headingOf(hit)}
      {hit.quTiles.length > 0 && ", with Q standing for QU"}
    </>
  );
}

function describeTile({ tiles, width }: ShownGame, tile: number, hits: ShownHit[]): string {
  const place = `${tile % width}, ${Math.floor(tile / width)}`;
  const face = faceOf(tiles[tile] ?? "");
  if (!face) return `There is a hole at ${place}`;
  const words = [...new Set(hits.toSorted(ORDERS.longest).map(({ entry }) => entry))];
  const more =
    words.length > MAX_NAMED_WORDS ? ` and ${number(words.length - MAX_NAMED_WORDS)} more` : "";
  return `${face} at ${place} is in ${words.slice(0, MAX_NAMED_WORDS).join(", ") || "no word"}${more}`;
}

export function Key({ game, count }: { game: ShownGame; count: number }) {
  const areTooMany = game.style === "paths" && count > MAX_PATHS;
  return (
    <>{areTooMany && `The ${MAX_PATHS} longest words are drawn. `}Words run from dot to arrow.</>
  );
}

export function LengthKey() {
  return (
    <span class="row">
      {["2", "3", "4", "5+ letters"].map((length, hue) => (
        <span key={length}>
          <span class={`swatch hue-${hue}`} /> {length}
        </span>
      ))}
    </span>
  );
}
