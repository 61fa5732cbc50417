import type { Area } from "../../../api/words-types.ts";
import { range } from "../../shared/numbers.ts";
import { CELL } from "./strands.ts";
import { faceOf, lettersOf } from "./tiles.ts";

/** Letters that can share one element, since they neither join up nor run from right to left. */
const STANDS_ALONE = /^[A-Za-z\u00c0-\u02af\u0370-\u052f\u1e00-\u1fff]$/;
const LONG_TILE_SCALE = 0.82;

interface Props {
  tiles: string[];
  width: number;
  area: Area;
  /** Those where a Q stood for QU, which get a small u. */
  quTiles: Set<number>;
  size: number;
  colour: string;
  isLowerCase: boolean;
}

/** The letters in an area of a grid, mostly as one element a row, which keeps a large grid quick. */
export function Letters({ tiles, width, area, quTiles, size, colour, isLowerCase }: Props) {
  function drawRow(row: number) {
    const y = (row + 0.5) * CELL + (isLowerCase ? 0.28 : 0.35) * size;
    const cells = range(area.x, area.x + area.width).map((column) => {
      const tile = row * width + column;
      const face = faceOf(tiles[tile] ?? "", isLowerCase);
      const addsU = quTiles.has(tile) && face.length === 1;
      return { face, addsU, x: (column + 0.5) * CELL - (addsU ? size / 5 : 0) };
    });
    const plain = cells.filter(({ face }) => STANDS_ALONE.test(face));
    const others = cells.filter(({ face }) => face && !STANDS_ALONE.test(face));
    return [
      <text key={row} x={plain.map(({ x }) => x).join(" ")} y={y}>
        {plain.map(({ face }) => face).join("")}
      </text>,
      ...others.map(({ face, x }) => (
        <text
          key={`${row} ${x}`}
          x={x}
          y={y}
          font-size={lettersOf(face).length > 1 ? LONG_TILE_SCALE * size : size}
        >
          {face}
        </text>
      )),
      ...cells
        .filter(({ addsU }) => addsU)
        .map(({ x }) => (
          <text
            key={`${row} ${x} u`}
            class="qu-mark"
            x={x + 0.62 * size}
            y={y}
            font-size={0.66 * size}
          >
            u
          </text>
        )),
    ];
  }

  return (
    <g font-size={size} font-weight="700" fill={colour}>
      {range(area.y, area.y + area.height).flatMap(drawRow)}
    </g>
  );
}
