import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Replay } from "../../api/deck-types.ts";
import { counted } from "../shared/format.ts";
import { cardColour } from "./cards.ts";

// In the picture's own units, which are about a pixel each.
const WIDTH = 300;
const CARDS_WIDTH = 264;
const BARS_LEFT = 270;
const BODY_HEIGHT = 300;
const TALLEST_ROW = 26;
const SMALLEST_LETTERED_CELL = 11;
const TAPER = 0.85;
const SHARPNESS = 2;
const BAR_COLOUR = "#b8862b";

/**
 * The top of each row, then the bottom of the last. Order comes in a rush at the end of a long
 * answer, so the last rows are drawn taller.
 */
function rowEdges(rows: number): number[] {
  const even = Math.min(TALLEST_ROW, BODY_HEIGHT / rows);
  const edges = [0];
  for (let row = 0, bottom = 0; row < rows; row++) {
    bottom += Math.max(even, TALLEST_ROW * TAPER ** (rows - 1 - row));
    edges.push(bottom);
  }
  return edges;
}

function paint(canvas: HTMLCanvasElement, { decks, target, inPlace }: Replay, edges: number[]) {
  // However many rows there are, each gets a line of pixels.
  const stretch = Math.max(SHARPNESS, decks.length / BODY_HEIGHT);
  const y = (row: number) => Math.round((edges[row] ?? 0) * stretch);
  const x = (place: number) => Math.round((place * CARDS_WIDTH * SHARPNESS) / target.length);
  canvas.width = WIDTH * SHARPNESS;
  canvas.height = y(decks.length);
  const context = canvas.getContext("2d");
  if (!context) return;

  const cell = Math.min(CARDS_WIDTH / target.length, edges[1] ?? 0);
  context.font = `600 ${Math.min(14, cell - 1) * SHARPNESS}px Figtree, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (const card of target) {
    const { fill, ink } = cardColour(card, target);
    const places = decks.map((deck) => deck.indexOf(card));
    context.fillStyle = fill;
    for (const [row, place] of places.entries()) {
      context.fillRect(x(place), y(row), x(place + 1) - x(place), y(row + 1) - y(row));
    }
    if (cell < SMALLEST_LETTERED_CELL) continue;
    context.fillStyle = ink;
    for (const [row, place] of places.entries()) {
      context.fillText(card, x(place + 0.5), (y(row) + y(row + 1)) / 2);
    }
  }
  context.fillStyle = BAR_COLOUR;
  for (const [row, count] of inPlace.entries()) {
    const length = ((WIDTH - BARS_LEFT) * SHARPNESS * count) / target.length;
    context.fillRect(BARS_LEFT * SHARPNESS, y(row), length, y(row + 1) - y(row));
  }
}

interface Props {
  replay: Replay;
  step: number;
  onJump(step: number): void;
}

/** The whole answer in one picture: a row a move, a colour a card. */
export function Weave({ replay, step, onJump }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const edges = useMemo(() => rowEdges(replay.decks.length), [replay]);
  const height = edges.at(-1) ?? 1;
  const share = (row: number) => (100 * (edges[row] ?? 0)) / height;

  useEffect(() => {
    if (canvas.current) paint(canvas.current, replay, edges);
  }, [replay, edges]);

  function onClick({ offsetY, currentTarget }: MouseEvent) {
    const y = (offsetY / (currentTarget as HTMLElement).clientHeight) * height;
    onJump(edges.findLastIndex((edge) => edge <= y));
  }

  return (
    <>
      <div class="weave">
        <canvas
          ref={canvas}
          role="img"
          aria-label={`Bands of colour that come into order over ${counted(replay.moves.length, "move")}`}
          style={{ aspectRatio: `${WIDTH} / ${height}` }}
          onClick={onClick}
        />
        <div style={{ top: `${share(step)}%`, bottom: `${100 - share(step + 1)}%` }} />
      </div>
      <p class="soft">
        A row for each move and a colour for each card, ending in order
        {edges[1] !== TALLEST_ROW && "; the last rows are drawn taller"}. The bars count the cards
        in place.
      </p>
    </>
  );
}
