import { useMemo, useRef } from "preact/hooks";
import { number } from "../../shared/format.ts";
import { useSize } from "../../shared/hooks.ts";
import { clamp } from "../../shared/numbers.ts";
import { VirtualList } from "../../shared/virtual-list.tsx";
import { Arrows } from "./commentary.tsx";
import type { Sieve } from "./hits.ts";
import type { ShownHit } from "./shown-game.ts";

// In pixels. The widths are generous ones, of a capital and of an arrow.
const LETTER_WIDTH = 11;
const ARROW_WIDTH = 12;
const LINE_HEIGHT = 16;
const MAX_LINES = 12;

/** All rows are as tall as the one whose word or path wraps onto the most lines. */
function rowHeightFor(hits: ShownHit[], wordRoom: number, pathRoom: number): number {
  const linesOf = ({ entry, path = "" }: ShownHit) =>
    Math.max(
      entry.length / Math.floor(wordRoom / LETTER_WIDTH),
      path.length / Math.floor(pathRoom / ARROW_WIDTH),
    );
  const most = hits.reduce((most, hit) => Math.max(most, linesOf(hit)), 0);
  return LINE_HEIGHT * clamp(Math.ceil(most) || 0, 2, MAX_LINES);
}

/** Named after the last of them, but for `place`, which is `way` without the points. */
export type Columns = "place" | "way" | "path" | "line";

interface Props {
  hits: ShownHit[];
  columns: Columns;
  sieve: Sieve;
  /** Of the chosen word, or -1. */
  position: number;
  /** Words through this tile are marked. */
  pointedTile: number | undefined;
  hueOf(hit: ShownHit): number | undefined;
  onPoint(hit: ShownHit | undefined): void;
  onChoose(hit: ShownHit | undefined): void;
  onTap(): void;
}

export function WordList(props: Props) {
  return props.hits.length > 0 ? <Rows {...props} /> : <p class="soft empty">No words.</p>;
}

function Rows(props: Props) {
  const { hits, columns, position, pointedTile = -1, hueOf, onPoint, onChoose } = props;
  const [wordHead, wayHead] = [useRef<HTMLElement>(null), useRef<HTMLElement>(null)];
  const [wordRoom, pathRoom] = [useSize(wordHead).width, useSize(wayHead).width];
  const rowHeight = useMemo(
    () => rowHeightFor(hits, wordRoom, pathRoom),
    [hits, wordRoom, pathRoom],
  );

  return (
    <>
      <div class={`list-heads hit-columns to-${columns}`} aria-hidden="true">
        <span />
        <span ref={wordHead}>Word</span>
        {columns !== "place" && <span>Points</span>}
        <span>x, y</span>
        <span ref={wayHead}>{columns === "path" ? "Path" : "Way"}</span>
        {columns === "line" && <span>Line</span>}
      </div>
      <VirtualList
        label="Words found"
        class="hits"
        count={hits.length}
        rowHeight={rowHeight}
        selected={position}
        resetKey={props.sieve}
        onTap={props.onTap}
        onSelect={(index) => onChoose(hits[index])}
        onPoint={(index) => onPoint(hits[index])}
        row={(index) => {
          const hit = hits[index] as ShownHit;
          return (
            <div
              class={`hit-columns to-${columns} ${hit.tiles.includes(pointedTile) ? "linked" : ""}`}
            >
              <span class={`swatch hue-${hueOf(hit) ?? "none"}`} />
              <strong class="word">{hit.entry}</strong>
              {columns !== "place" && (
                <span>
                  {hit.score}
                  <span class="unseen"> points, at</span>
                </span>
              )}
              <span>
                {hit.x}, {hit.y}
              </span>
              <Arrows hit={hit} />
              {columns === "line" && (
                <span class="soft">
                  <span class="unseen">line </span>
                  {number(hit.line)}
                </span>
              )}
            </div>
          );
        }}
      />
    </>
  );
}
