import type { Area } from "../../../api/words-types.ts";
import { counted, number } from "../../shared/format.ts";
import { clamp, range } from "../../shared/numbers.ts";
import { Arrows, Key, LengthKey } from "../game/commentary.tsx";
import { ORDERS } from "../game/hits.ts";
import { type ShownGame, tallyOf } from "../game/shown-game.ts";
import { type Drawing, GridPicture } from "../picture/grid-picture.tsx";
import { ON_PAPER } from "../picture/palettes.ts";
import { drawable, hueOf } from "../picture/strands.ts";

/** A grid with a longer side than this is printed in parts, so that its letters can be read. */
const PAGE_SIDE = 50;
/** Threads and paths need a square under each tile, which is too much to draw for more than this. */
const MAX_SQUARES = 200 * 200;
const MAX_PRINTED_WORDS = 5000;
const MAX_PRINTED_LEFTOVER = 20_000;
const PAPER_WIDTH = 600;

const canBeMarked = ({ style, tiles, hits, hitCount }: ShownGame) =>
  hits.length === hitCount && (style === "loops" || tiles.length <= MAX_SQUARES);

/** The grid with all its words marked or, where they are too many, its bare letters. */
export function paperDrawing(game: ShownGame, isLowerCase: boolean): Drawing {
  return canBeMarked(game)
    ? { game, hits: drawable(game.hits, game.style), isLowerCase }
    : { game: { ...game, style: "loops" }, hits: [], isLowerCase };
}

export function PaperPicture({ drawing, area }: { drawing: Drawing; area?: Area }) {
  const view = area ?? { x: 0, y: 0, width: drawing.game.width, height: drawing.game.height };
  const scale = clamp(PAPER_WIDTH / view.width, 24, 100);
  return <GridPicture {...drawing} palette={ON_PAPER} view={view} scale={scale} />;
}

function pagesOf(game: ShownGame): Area[] {
  const parts = (length: number) => {
    const count = Math.ceil(length / PAGE_SIDE);
    const edge = (part: number) => Math.round((part * length) / count);
    return range(0, count).map((part) => [edge(part), edge(part + 1) - edge(part)] as const);
  };
  return parts(game.height).flatMap(([y, height]) =>
    parts(game.width).map(([x, width]) => ({ x, y, width, height })),
  );
}

interface Props {
  title: string;
  game: ShownGame;
  isLowerCase: boolean;
  /** Whether the words not found and the letters left over mean anything. */
  hasRemainder: boolean;
}

/** A game with all that was found in it, for paper. */
export function AnswerSheet({ title, game, isLowerCase, hasRemainder }: Props) {
  const drawing = paperDrawing(game, isLowerCase);
  const isMarked = canBeMarked(game);
  const { style } = game;
  const hits = game.hits.toSorted(ORDERS.longest).slice(0, MAX_PRINTED_WORDS);
  return (
    <div class="answer-sheet">
      <h1>{title}</h1>
      <p>
        {tallyOf(game)}.
        {game.hits.length < game.hitCount && " The list has those near the part that was in view."}
      </p>
      {pagesOf(game).map((page) => (
        <div
          key={`${page.x} ${page.y}`}
          class={page.width > 25 || page.height > 25 ? "dense" : undefined}
        >
          <PaperPicture drawing={drawing} area={page} />
        </div>
      ))}
      <p class="key">
        {isMarked ? (
          <Key game={game} count={game.hits.length} />
        ) : (
          "The words are too many to mark."
        )}{" "}
        After each word come the column and the row of its first letter, and then{" "}
        {style === "paths" ? "an arrow for each step" : "the way it runs"}.
        {isMarked &&
          hits.some(({ quTiles }) => quTiles.length > 0) &&
          " A small u marks a Q that stood for QU."}
        {isMarked && style === "threads" && <LengthKey />}
      </p>
      <ul class={style}>
        {hits.map((hit, index) => (
          <li key={index}>
            {style === "paths" && drawing.hits.includes(hit) && (
              <span class={`swatch hue-${hueOf(hit, style, drawing.hits)}`} />
            )}{" "}
            <b>{hit.entry}</b> {hit.x},&nbsp;{hit.y}&nbsp;
            <Arrows hit={hit} />
          </li>
        ))}
      </ul>
      {hits.length < game.hitCount && (
        <p>And {number(game.hitCount - hits.length)} more, which results.txt lists.</p>
      )}
      {hasRemainder && <Remainder game={game} />}
    </div>
  );
}

function Remainder({ game: { missing, spareLetters } }: { game: ShownGame }) {
  return (
    <>
      <p>
        <b>Not found:</b> {missing.join(", ") || "none"}
      </p>
      <p>
        <b>Left over:</b> {spareLetters.slice(0, MAX_PRINTED_LEFTOVER).join("") || "none"}
        {spareLetters.length > MAX_PRINTED_LEFTOVER &&
          `… (${counted(spareLetters.length, "letter")})`}
      </p>
    </>
  );
}
