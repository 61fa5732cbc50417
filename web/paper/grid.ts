// A sheet's grid: bare for the pupil, and on the key with its words ringed and its message boxed.
import type { Placing, Sheet } from "../api/words-making.ts";
import { type Block, box, FAINT_INK, INK, type Mark, path, type Shape } from "./marks.ts";
import { PAGE } from "./page-size.ts";

const LARGEST_TILE = 44;
const BORDER = 5;
/** Dark enough for a photocopy. */
const RING_COLOURS = ["#1f6fb8", "#c2334a", "#4d8a12", "#8449c4", "#a86f00"];
const MESSAGE_GROUND = "#fbe29a";

/** A step across and down, for a direction from 1 (north) to 8. */
export function stepOf(direction: number): [number, number] {
  const angle = ((direction - 1) * Math.PI) / 4;
  return [Math.round(Math.sin(angle)), -Math.round(Math.cos(angle))];
}

/** The tiles that no word covers, in reading order. */
export function leftoverTiles({ width, tiles, placed }: Sheet): number[] {
  const covered = new Set<number>();
  for (const { x, y, direction, length } of placed) {
    const [across, down] = stepOf(direction);
    for (let at = 0; at < length; at++) covered.add((y + at * down) * width + x + at * across);
  }
  return [...tiles.keys()].filter((tile) => tiles[tile] && !covered.has(tile));
}

function messageTiles({ message }: Sheet, leftover: number[]): number[] {
  if (!message) return [];
  const length = message.blanks.split("_").length - 1;
  return leftover.filter((_, at) => at % message.step === 0).slice(0, length);
}

/** Round the tiles from the one whose centre is at `x` and `y`. */
function ring({ direction, length }: Placing, x: number, y: number, tile: number): string {
  const [across, down] = stepOf(direction);
  const [run, fall] = [across * (length - 1) * tile, down * (length - 1) * tile];
  const radius = 0.41 * tile;
  const reach = radius / Math.hypot(across, down);
  const [sideX, sideY] = [down * reach, -across * reach];
  const end = (sign: number) =>
    path`l${sign * run} ${sign * fall}a${radius} ${radius} 0 0 1 ${-2 * sign * sideX} ${-2 * sign * sideY}`;
  return `${path`M${x + sideX} ${y + sideY}`}${end(1)}${end(-1)}Z`;
}

/** `faces` are the tiles as they are drawn. */
export function gridBlock(sheet: Sheet, faces: string[], isKey: boolean, room: number): Block {
  const { width, height } = sheet;
  const fitting = (length: number, tiles: number) => (length - 2 * BORDER - 1) / tiles;
  const tile = Math.min(LARGEST_TILE, fitting(PAGE.width, width), fitting(room, height));
  const left = (PAGE.width - width * tile) / 2;
  const outerHeight = height * tile + 2 * BORDER;
  const leftover = isKey ? leftoverTiles(sheet) : [];
  const boxed = messageTiles(sheet, leftover);
  const filler = new Set(leftover);
  for (const at of boxed) filler.delete(at);
  const isSmall = faces.some((face) => /^\p{Ll}/u.test(face) && face !== "ß");

  function at(top: number): Mark[] {
    const xOf = (index: number) => left + ((index % width) + 0.5) * tile;
    const yOf = (index: number) => top + BORDER + (Math.floor(index / width) + 0.5) * tile;
    const line = Math.min(1.2, tile / 20);
    const frame = box(left - BORDER, top, width * tile + 2 * BORDER, outerHeight);
    const boxes = boxed.map((index) => ({
      path: box(xOf(index) - 0.38 * tile, yOf(index) - 0.38 * tile, 0.76 * tile, 0.76 * tile),
      stroke: INK,
      width: line,
      fill: MESSAGE_GROUND,
    }));
    const rings = (isKey ? sheet.placed : []).map(
      (placing, word): Shape => ({
        path: ring(placing, xOf(placing.x), yOf(placing.y * width), tile),
        stroke: RING_COLOURS[word % RING_COLOURS.length] ?? INK,
        width: line,
      }),
    );
    const letters = faces.map((text, index) => {
      const size = tile * (/^.\p{M}*$/u.test(text) ? 0.58 : 0.48);
      const y = yOf(index) + size * (isSmall ? 0.28 : 0.357);
      const colour = filler.has(index) ? FAINT_INK : INK;
      return { text, x: xOf(index), y, size, isCentred: true, colour };
    });
    return [
      { path: frame, stroke: INK, width: 1 },
      ...boxes,
      ...rings,
      ...letters.filter(({ text }) => text),
    ];
  }
  return { height: outerHeight, at };
}
