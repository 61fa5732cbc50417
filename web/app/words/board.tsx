import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Area, TracedHit } from "../../api/words-types.ts";
import { Button } from "../shared/controls.tsx";
import { useSize } from "../shared/hooks.ts";
import { clamp } from "../shared/numbers.ts";
import { AXIS, blocksAround, type Drawing, GridPicture, ON_FELT } from "./grid-picture.tsx";

// Pixels from one tile to the next.
const LARGEST_SCALE = 120;
const SCALES = {
  loops: { smallest: 5, readable: 16, roomy: 28 },
  threads: { smallest: 22, readable: 32, roomy: 60 },
  paths: { smallest: 22, readable: 32, roomy: 60 },
};
const ZOOM_STEP = 1.5;

const MIN_HEIGHT = 440;
/** What lies above the grid: with this allowed for, the whole grid is on the first screen. */
const HEADROOM = 345;

const ARROW_KEYS: Record<string, [dx: number, dy: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  drawing: Drawing;
  lit: TracedHit[] | undefined;
  litTiles: number[] | undefined;
  /** The chosen tile. */
  cursor: number | undefined;
  /** A tile to bring into view. */
  reveal: number | undefined;
  onPoint(tile: number | undefined): void;
  onChoose(tile: number | undefined): void;
  onView(area: Area): void;
}

/** The grid on the table. One that is too large to read is scrolled and zoomed. */
export function Board({
  drawing,
  lit,
  litTiles,
  cursor,
  reveal,
  onPoint,
  onChoose,
  onView,
}: Props) {
  const { game, style } = drawing;
  const frame = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const { width: room } = useSize(frame);
  const inner = useSize(scroller);
  const [zoom, setZoom] = useState<number>();
  const [corner, setCorner] = useState({ x: 0, y: 0 });

  const maxHeight = Math.max(MIN_HEIGHT, innerHeight - HEADROOM);
  const fitting = Math.floor(
    Math.min((room - AXIS) / game.width, (maxHeight - AXIS) / game.height),
  );
  const smallest = clamp(fitting, SCALES[style].smallest, LARGEST_SCALE);
  const fits = fitting >= SCALES[style].readable;
  const scale = clamp(fits ? fitting : (zoom ?? SCALES[style].roomy), smallest, LARGEST_SCALE);
  const across = clamp((inner.width - AXIS) / scale, 0, game.width);
  const down = clamp((inner.height - AXIS) / scale, 0, game.height);
  const view = {
    x: clamp(corner.x, 0, game.width - across),
    y: clamp(corner.y, 0, game.height - down),
    width: across,
    height: down,
  };

  const area = blocksAround(view, game);
  useEffect(() => onView(area), Object.values(area));

  const scrollTo = (x: number, y: number) => scroller.current?.scrollTo(x * scale, y * scale);
  useLayoutEffect(() => {
    scrollTo(corner.x, corner.y);
  }, [scale]);
  useLayoutEffect(() => {
    if (reveal === undefined) return;
    const follow = (place: number, start: number, length: number) =>
      place >= start && place + 1 <= start + length ? start : place - length / 2;
    const [x, y] = [reveal % game.width, Math.floor(reveal / game.width)];
    scrollTo(follow(x, view.x, across), follow(y, view.y, down));
  }, [reveal]);

  function zoomBy(factor: number) {
    const next = clamp(scale * factor, smallest, LARGEST_SCALE);
    const keep = (start: number, length: number) =>
      start && start + (length * (1 - scale / next)) / 2;
    setCorner({ x: keep(view.x, across), y: keep(view.y, down) });
    setZoom(next);
  }

  function tileAt({ clientX, clientY, currentTarget }: MouseEvent): number | undefined {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    const [x, y] = [(clientX - left - AXIS) / scale, (clientY - top - AXIS) / scale];
    if (x < 0 || y < 0 || x >= across || y >= down) return undefined;
    return Math.floor(view.y + y) * game.width + Math.floor(view.x + x);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape") return onChoose(undefined);
    const [dx, dy] = ARROW_KEYS[event.key] ?? [];
    if (dx === undefined || dy === undefined) return;
    event.preventDefault();
    if (cursor === undefined) return onChoose(Math.ceil(view.y) * game.width + Math.ceil(view.x));
    const x = clamp((cursor % game.width) + dx, 0, game.width - 1);
    const y = clamp(Math.floor(cursor / game.width) + dy, 0, game.height - 1);
    onChoose(y * game.width + x);
  }

  return (
    <div ref={frame} class="board">
      <div
        ref={scroller}
        class="board-scroller"
        style={{ maxHeight: `${maxHeight}px` }}
        role="application"
        aria-label="The grid. The arrow keys choose a tile and Escape lets it go."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys.
        tabIndex={0}
        onScroll={({ currentTarget: box }) =>
          setCorner({ x: box.scrollLeft / scale, y: box.scrollTop / scale })
        }
        onKeyDown={onKeyDown}
        onPointerMove={(event) => event.pointerType !== "touch" && onPoint(tileAt(event))}
        onPointerLeave={() => onPoint(undefined)}
        onClick={(event) => onChoose(tileAt(event) === cursor ? undefined : tileAt(event))}
      >
        <div
          style={{
            width: `${game.width * scale + AXIS}px`,
            height: `${game.height * scale + AXIS}px`,
          }}
        >
          <GridPicture
            {...drawing}
            palette={ON_FELT}
            view={view}
            scale={scale}
            lit={lit}
            litTiles={litTiles}
            cursor={cursor}
          />
        </div>
      </div>
      {room > 0 && !fits && (
        <div class="row zoom soft">
          Scroll or zoom to see the rest
          <Button
            icon="minus"
            label="Zoom out"
            disabled={scale === smallest}
            onClick={() => zoomBy(1 / ZOOM_STEP)}
          />
          <Button
            icon="plus"
            label="Zoom in"
            disabled={scale === LARGEST_SCALE}
            onClick={() => zoomBy(ZOOM_STEP)}
          />
        </div>
      )}
    </div>
  );
}
