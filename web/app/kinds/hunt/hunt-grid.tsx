import { useRef, useState } from "preact/hooks";
import type { Stroke } from "../../../api/play-types.ts";
import type { GridSize } from "../../../api/words-types.ts";
import { RING_COLOURS } from "../../words/game/shown-game.ts";
import {
  LetterGrid,
  type Point,
  pointOf,
  Trail,
  tileNearest,
} from "../../words/play/letter-grid.tsx";
import type { Played } from "../../words/play/played-game.tsx";
import type { Hunt } from "./use-hunt.ts";

const EIGHTH_TURN = Math.PI / 4;

/** The tile nearest to `to` that is in a straight line with `from`, since no finger is exact. */
function snapped(from: number, to: Point, size: GridSize): number {
  const start = pointOf(from, size);
  const [across, down] = [to.x - start.x, to.y - start.y];
  const angle = Math.round(Math.atan2(down, across) / EIGHTH_TURN) * EIGHTH_TURN;
  const step = { x: Math.round(Math.cos(angle)), y: Math.round(Math.sin(angle)) };
  const room = (at: number, by: number, side: number) =>
    by === 0 ? Infinity : by > 0 ? side - 1 - at : at;
  const steps = Math.min(
    Math.round((across * step.x + down * step.y) / (step.x ** 2 + step.y ** 2)),
    room(start.x, step.x, size.width),
    room(start.y, step.y, size.height),
  );
  return tileNearest({ x: start.x + steps * step.x, y: start.y + steps * step.y }, size);
}

export const hueOfFind = (order: number) => `hue-${1 + (order % RING_COLOURS)}`;

interface Props {
  played: Played;
  hunt: Hunt;
  messageTiles: number[];
}

export function HuntGrid({ played: { game, faces }, hunt, messageTiles }: Props) {
  const [stroke, showStroke] = useState<Stroke>();
  // Touches can come faster than the page is drawn.
  const latest = useRef(stroke);
  const isStraight = (from: number, to: number) => snapped(from, pointOf(to, game), game) === to;

  function setStroke(next?: Stroke) {
    if (String(next) === String(latest.current)) return;
    latest.current = next;
    showStroke(next);
  }

  function finish(drawn: Stroke | undefined) {
    setStroke(undefined);
    // Going back to where one began is a change of mind, unless one letter can be a word here.
    const isMeant =
      drawn && (drawn[0] !== drawn[1] || game.hits.some(({ tiles }) => tiles.length === 1));
    if (isMeant) hunt.draw(drawn);
  }

  function onTap(tile: number) {
    const from = latest.current?.[0];
    if (from !== undefined && isStraight(from, tile)) finish([from, tile]);
    else setStroke([tile, tile]);
  }

  function onCursor(tile: number) {
    const from = latest.current?.[0];
    if (from !== undefined) setStroke([from, isStraight(from, tile) ? tile : from]);
  }

  return (
    <LetterGrid
      size={game}
      faces={faces}
      look="hunt-grid"
      instructions="Arrow keys move. Press Enter on a word's first letter, and again on its last. Escape lets go."
      chosen={stroke ?? []}
      stressed={{ hinted: hunt.hint?.tiles ?? [], "in-message": messageTiles }}
      onTap={onTap}
      onDrag={(from, to) => setStroke([from, snapped(from, to, game)])}
      onDrop={() => finish(latest.current)}
      onCancel={() => setStroke(undefined)}
      onCursor={onCursor}
    >
      {hunt.finds.map(({ tiles }, order) => (
        <Ring key={order} tiles={tiles} size={game} look={hueOfFind(order)} />
      ))}
      <Trail tiles={stroke ?? []} size={game} look="stroke" />
    </LetterGrid>
  );
}

const RING_RADIUS = 0.41;

function Ring({ tiles, size, look }: { tiles: number[]; size: GridSize; look: string }) {
  const [start, end] = [pointOf(tiles[0] ?? 0, size), pointOf(tiles.at(-1) ?? 0, size)];
  const [across, down] = [end.x - start.x, end.y - start.y];
  return (
    <rect
      class={`ring ${look}`}
      transform={`translate(${start.x} ${start.y}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`}
      x={-RING_RADIUS}
      y={-RING_RADIUS}
      rx={RING_RADIUS}
      width={Math.hypot(across, down) + 2 * RING_RADIUS}
      height={2 * RING_RADIUS}
    />
  );
}
