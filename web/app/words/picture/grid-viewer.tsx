import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fault } from "../../../api/words-rulings.ts";
import type { Area } from "../../../api/words-types.ts";
import { Button } from "../../shared/controls.tsx";
import { useSize } from "../../shared/hooks.ts";
import { clamp } from "../../shared/numbers.ts";
import type { ShownHit } from "../game/shown-game.ts";
import type { Viewpoint } from "../work.ts";
import { AXIS } from "./axes.tsx";
import { blocksAround, type Drawing, GridPicture } from "./grid-picture.tsx";
import { ON_FELT } from "./palettes.ts";

// Pixels from one tile to the next.
const LARGEST_SCALE = 120;
const SCALES = {
  loops: { smallest: 5, readable: 14, roomy: 28 },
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
  lit: ShownHit[] | undefined;
  litTiles: number[] | undefined;
  faults: Fault[];
  /** The chosen tile. */
  cursor: number | undefined;
  /** Tiles to bring wholly into view. */
  reveal: number[] | undefined;
  start: Viewpoint;
  onPoint(tile: number | undefined): void;
  onChoose(tile: number | undefined): void;
  /** Told of the tiles that are drawn, which reach a little past those in view. */
  onView(area: Area, viewpoint: Viewpoint): void;
}

/** A choice in a list may be out of sight of the grid, which matters more than what is round it. */
export function bringGridIntoView(): void {
  for (const part of [".game .commentary", ".board-scroller"]) {
    document.querySelector(part)?.scrollIntoView({ block: "nearest" });
  }
}

function spanOf(places: number[]) {
  const start = Math.min(...places);
  return { start, length: Math.max(...places) - start + 1 };
}

/** Where a view of `length` tiles should start to hold a span: at `edge` still, if that will do. */
function edgeFor(span: ReturnType<typeof spanOf>, edge: number, length: number): number {
  const holdsIt = span.start >= edge && span.start + span.length <= edge + length;
  return holdsIt ? edge : span.start + (span.length - length) / 2;
}

/** The grid on the table. One that is too large to read is scrolled and zoomed. */
export function GridViewer({
  drawing,
  lit,
  litTiles,
  faults,
  cursor,
  reveal,
  start,
  onPoint,
  onChoose,
  onView,
}: Props) {
  const { game } = drawing;
  const { style } = game;
  const frame = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const { width: room } = useSize(frame);
  const inner = useSize(scroller);
  const [zoom, setZoom] = useState(start.zoom);
  const [corner, setCorner] = useState({ x: start.x, y: start.y });

  const maxHeight = Math.min(innerHeight, Math.max(MIN_HEIGHT, innerHeight - HEADROOM));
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
  useEffect(() => onView(area, { ...corner, zoom }), [...Object.values(area), zoom]);

  const scrollTo = (x: number, y: number) => scroller.current?.scrollTo(x * scale, y * scale);
  useLayoutEffect(() => {
    scrollTo(corner.x, corner.y);
  }, [scale]);
  useLayoutEffect(() => {
    if (!reveal?.length || across === 0) return;
    const [x, y] = [
      spanOf(reveal.map((tile) => tile % game.width)),
      spanOf(reveal.map((tile) => Math.floor(tile / game.width))),
    ];
    const shrinking = Math.min(1, across / x.length, down / y.length);
    const next = clamp(Math.floor(scale * shrinking), smallest, scale);
    const to = {
      x: edgeFor(x, view.x, (across * scale) / next),
      y: edgeFor(y, view.y, (down * scale) / next),
    };
    if (next === scale) return scrollTo(to.x, to.y);
    setCorner(to);
    setZoom(next);
  }, [reveal?.join()]);

  function zoomBy(factor: number) {
    const next = clamp(scale * factor, smallest, LARGEST_SCALE);
    const keep = (edge: number, length: number) => edge && edge + (length * (1 - scale / next)) / 2;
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
            faults={faults}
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
