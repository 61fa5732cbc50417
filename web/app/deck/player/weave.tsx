import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Play } from "../../../api/deck-types.ts";
import { clamp } from "../../shared/numbers.ts";
import { cardColours, isPartial, UNWANTED } from "./cards.ts";

// In the picture's own units, which are about a pixel each.
const WIDTH = 300;
const CARDS_WIDTH = 264;
const BARS_LEFT = 270;
const BODY_HEIGHT = 300;
const TALLEST_ROW = 26;
const SMALLEST_LETTERED_CELL = 11;
const TAPER = 0.85;
const SHARPNESS = 2;
const MOST_STRETCH = 16;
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

function paint(canvas: HTMLCanvasElement, play: Play, edges: number[]) {
  const { steps, names, goalCards } = play;
  // Each row gets a line of pixels, as far as browsers' limits on a canvas allow.
  const stretch = clamp(steps.length / BODY_HEIGHT, SHARPNESS, MOST_STRETCH);
  const y = (row: number) => Math.round((edges[row] ?? 0) * stretch);
  const x = (place: number) => Math.round((place * CARDS_WIDTH * SHARPNESS) / names.length);
  canvas.width = WIDTH * SHARPNESS;
  canvas.height = y(steps.length);
  const context = canvas.getContext("2d");
  if (!context) return;

  const longestName = Math.max(...names.map((name) => name.length));
  const cell = Math.min(CARDS_WIDTH / names.length / Math.sqrt(longestName), edges[1] ?? 0);
  context.font = `600 ${Math.min(14, cell - 1) * SHARPNESS}px Figtree, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  const colours = cardColours(play);
  for (const [card, name] of names.entries()) {
    const { fill, ink } = colours.get(card) ?? UNWANTED;
    const places = steps.map(({ cards }) => cards.indexOf(card));
    context.fillStyle = fill;
    for (const [row, place] of places.entries()) {
      context.fillRect(x(place), y(row), x(place + 1) - x(place), y(row + 1) - y(row));
    }
    if (cell < SMALLEST_LETTERED_CELL) continue;
    context.fillStyle = ink;
    for (const [row, place] of places.entries()) {
      context.fillText(name, x(place + 0.5), (y(row) + y(row + 1)) / 2);
    }
  }
  context.fillStyle = BAR_COLOUR;
  for (const [row, { inPlace }] of steps.entries()) {
    const length = ((WIDTH - BARS_LEFT) * SHARPNESS * inPlace) / (goalCards || 1);
    context.fillRect(BARS_LEFT * SHARPNESS, y(row), length, y(row + 1) - y(row));
  }
}

interface Props {
  play: Play;
  step: number;
  onJump(step: number): void;
}

/** All the moves in one picture: a row a move, a colour a card. */
export function Weave({ play, step, onJump }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const edges = useMemo(() => rowEdges(play.steps.length), [play]);
  const height = edges.at(-1) ?? 1;
  const share = (row: number) => (100 * (edges[row] ?? 0)) / height;

  useEffect(() => {
    if (canvas.current) paint(canvas.current, play, edges);
  }, [play, edges]);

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
          aria-label="Bands of colour that follow each card from move to move"
          style={{ aspectRatio: `${WIDTH} / ${height}` }}
          onClick={onClick}
        />
        <div style={{ top: `${share(step)}%`, bottom: `${100 - share(step + 1)}%` }} />
      </div>
      <p class="soft">
        A row for each move and a colour for each card{isPartial(play) && " of the goal"}
        {edges[1] !== TALLEST_ROW && "; the last rows are drawn taller"}.
        {play.goalCards > 0 && " The bars count the cards in place."}
      </p>
    </>
  );
}
