import type { Area } from "../../../api/words-types.ts";
import { clamp, range } from "../../shared/numbers.ts";
import type { Palette } from "./palettes.ts";
import { CELL } from "./strands.ts";

/** Room for the coordinates, in pixels. */
export const AXIS = 26;
const LABEL_SPACING = 22;

/** The coordinates, on strips that stay at the edges of the view. */
export function Axes({ view, scale, palette }: { view: Area; scale: number; palette: Palette }) {
  const pixel = CELL / scale;
  const margin = AXIS * pixel;
  const [left, top] = [view.x * CELL - margin, view.y * CELL - margin];
  const every = [1, 2, 5].find((step) => step * scale >= LABEL_SPACING) ?? 10;
  const labels = (start: number, length: number) =>
    range(Math.round(start), Math.round(start + length)).filter((value) => value % every === 0);
  const size = clamp(scale / 6, 11, 13) * pixel;
  return (
    <g class="axes" fill={palette.axis} font-size={size}>
      <path
        d={`M${left} ${top}h${view.width * CELL + margin}v${margin}H${left + margin}v${view.height * CELL}H${left}z`}
        fill={palette.ground}
      />
      {labels(view.x, view.width).map((x) => (
        <text key={`x${x}`} x={(x + 0.5) * CELL} y={top + 0.75 * margin}>
          {x}
        </text>
      ))}
      {labels(view.y, view.height).map((y) => (
        <text key={`y${y}`} x={left + margin / 2} y={(y + 0.5) * CELL + 0.35 * size}>
          {y}
        </text>
      ))}
    </g>
  );
}
