// A grid to play on, by finger, mouse or keyboard. What a touch means is up to the game.
import type { ComponentChildren } from "preact";
import { useEffect, useId, useMemo, useRef, useState } from "preact/hooks";
import type { GridSize } from "../../../api/words-types.ts";
import { useSize } from "../../shared/hooks.ts";
import { clamp, range } from "../../shared/numbers.ts";
import "./play.css";

/** In tiles, from the centre of the top left one. */
export interface Point {
  x: number;
  y: number;
}

export const pointOf = (tile: number, { width }: GridSize): Point => ({
  x: tile % width,
  y: Math.floor(tile / width),
});

export const tileNearest = ({ x, y }: Point, { width, height }: GridSize) =>
  clamp(Math.round(y), 0, height - 1) * width + clamp(Math.round(x), 0, width - 1);

interface Props {
  size: GridSize;
  /** As they are drawn. A hole is empty. */
  faces: string[];
  /** A class, for the game's own style of tile. */
  look: string;
  /** For the keyboard. */
  instructions: string;
  chosen: number[];
  /** Tiles that stand out, by the class that each gets. */
  stressed?: Record<string, number[]>;
  /** Drawn under the letters, in the units of a `Point`. */
  children?: ComponentChildren;
  /** Of a tap, or of Enter or the space bar. */
  onTap(tile: number): void;
  /** The pointer has left the tile that it came down on. */
  onDrag(from: number, to: Point): void;
  onDrop(): void;
  onCancel(): void;
  onCursor?(tile: number): void;
}

const STEPS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A tile as small as this is still a target. A grid that needs smaller ones scrolls. */
const SMALLEST_TILE_PIXELS = 15;

export function LetterGrid(props: Props) {
  const { size, faces, chosen, stressed = {} } = props;
  const id = useId();
  const frame = useRef<HTMLDivElement>(null);
  const touch = useRef<{ from: number; isDrag: boolean } | undefined>(undefined);
  const [wantedCursor, setCursor] = useState(0);
  const cursor = Math.min(wantedCursor, faces.length - 1);
  const scrolls = useSize(frame).width < size.width * SMALLEST_TILE_PIXELS;

  useEffect(() => {
    if (frame.current?.querySelector(":focus-visible"))
      document
        .getElementById(`${id}-${cursor}`)
        ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [cursor]);

  function pointAt({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const box = (currentTarget as HTMLElement).getBoundingClientRect();
    const tile = box.width / size.width;
    return { x: (clientX - box.left) / tile - 0.5, y: (clientY - box.top) / tile - 0.5 };
  }

  function onPointerDown(event: PointerEvent) {
    if (!event.isPrimary || event.button !== 0) return;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    touch.current = { from: tileNearest(pointAt(event), size), isDrag: false };
    setCursor(touch.current.from);
  }

  function onPointerMove(event: PointerEvent) {
    if (!touch.current || !event.isPrimary) return;
    const point = pointAt(event);
    touch.current.isDrag ||= tileNearest(point, size) !== touch.current.from;
    if (touch.current.isDrag) props.onDrag(touch.current.from, point);
  }

  function onPointerEnd({ type, isPrimary }: PointerEvent) {
    if (!touch.current || !isPrimary) return;
    const { from, isDrag } = touch.current;
    touch.current = undefined;
    if (type === "pointerup") isDrag ? props.onDrop() : props.onTap(from);
    else if (isDrag) props.onCancel();
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      const { x, y } = pointOf(cursor, size);
      const next = tileNearest({ x: x + step.x, y: y + step.y }, size);
      setCursor(next);
      props.onCursor?.(next);
    } else if (event.key === "Enter" || event.key === " ") props.onTap(cursor);
    else if (event.key === "Escape") props.onCancel();
    else return;
    event.preventDefault();
  }

  const states = new Map<number, string>();
  for (const [name, tiles] of Object.entries({ ...stressed, chosen, cursor: [cursor] }))
    for (const tile of tiles) states.set(tile, `${states.get(tile) ?? ""} ${name}`);

  return (
    <div ref={frame} class="letter-frame">
      {/* biome-ignore lint/a11y/useSemanticElements: a table cannot be laid out as square tiles. */}
      <div
        class={`letter-grid ${props.look} ${scrolls ? "scrolls" : ""}`}
        style={{
          "--columns": size.width,
          "--rows": size.height,
          "--smallest": `${SMALLEST_TILE_PIXELS}px`,
        }}
        role="grid"
        tabIndex={0}
        aria-label="The letters"
        aria-multiselectable
        aria-describedby={id}
        aria-activedescendant={`${id}-${cursor}`}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerEnd}
        onPointerCancel={onPointerEnd}
        onKeyDown={onKeyDown}
      >
        <svg viewBox={`-0.5 -0.5 ${size.width} ${size.height}`} aria-hidden="true">
          {props.children}
        </svg>
        {range(0, size.height).map((y) => {
          const tiles = range(y * size.width, (y + 1) * size.width);
          return (
            <Row
              key={y}
              {...{ id, faces, tiles }}
              states={tiles.map((tile) => states.get(tile) ?? "")}
            />
          );
        })}
      </div>
      <p id={id} hidden>
        {props.instructions}
      </p>
    </div>
  );
}

/** Redrawn only when one of its tiles changes, which keeps a drag smooth on a large grid. */
function Row({
  id,
  faces,
  tiles,
  states,
}: {
  id: string;
  faces: string[];
  tiles: number[];
  states: string[];
}) {
  return useMemo(
    () => (
      // biome-ignore lint/a11y: the grid holds the focus, and names its active cell.
      <div role="row">
        {tiles.map((tile, at) => (
          // biome-ignore lint/a11y: as for the row.
          <span
            key={tile}
            id={`${id}-${tile}`}
            role="gridcell"
            class={states[at]}
            aria-selected={states[at]?.includes("chosen")}
          >
            {faces[tile]}
          </span>
        ))}
      </div>
    ),
    [faces, states.join()],
  );
}

/** A line through the centres of tiles. */
export function Trail({ tiles, size, look }: { tiles: number[]; size: GridSize; look: string }) {
  const points = tiles.map((tile) => pointOf(tile, size)).map(({ x, y }) => `${x} ${y}`);
  return tiles.length > 0 ? <path class={look} d={`M${points.join("L")}l0 0`} /> : null;
}
