// The shapes of words on a grid, as SVG path data.
import { clamp } from "../../shared/numbers.ts";
import { ORDERS } from "../game/hits.ts";
import { RING_COLOURS, type ShownHit, type Style } from "../game/shown-game.ts";

/** The distance between neighbouring tiles, in the picture's units. */
export const CELL = 100;
export const TILE = 52;

export interface Strand {
  hit: ShownHit;
  /** Which of the colours it has. */
  hue: number;
  line: string;
  /** A dot at the start and an arrowhead at the end. */
  ends: string;
}

export const HUES = 1 + RING_COLOURS;
export const MAX_PATHS = 3;

const LANE_WIDTH = 9;
const LAST_LANE = 28;
const ALL_LANES_WIDTH = TILE - 8;
const ARROW = { length: 10, spread: 4.4 };
const DOT = 3.2;
const LOOP = 35;

interface Point {
  x: number;
  y: number;
}

export const centreOf = (tile: number, width: number): Point => ({
  x: ((tile % width) + 0.5) * CELL,
  y: (Math.floor(tile / width) + 0.5) * CELL,
});

const at = ({ x, y }: Point) => `${Number(x.toFixed(1))} ${Number(y.toFixed(1))}`;

/** Places on the way between two tiles: `along` from the first, `aside` to the right. */
function frame(from: number, to: number, width: number) {
  const [start, end] = [centreOf(from, width), centreOf(to, width)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const [dx, dy] = [(end.x - start.x) / length, (end.y - start.y) / length];
  const point = (along: number, aside: number) => ({
    x: start.x + dx * along - dy * aside,
    y: start.y + dy * along + dx * aside,
  });
  return { length, point, clearance: TILE / 2 + (dx && dy ? 11 : 4) };
}

type Frame = ReturnType<typeof frame>;

const circle = ({ x, y }: Point, radius: number) =>
  `M${at({ x: x - radius, y })}a${radius} ${radius} 0 1 0 0-.01z`;

function arrowhead({ point }: Frame, tip: number, aside: number, scale = 1): string {
  const corner = (side: number) =>
    at(point(tip - ARROW.length * scale, aside + side * ARROW.spread * scale));
  return `M${at(point(tip, aside))}L${corner(1)} ${corner(-1)}z`;
}

const longestFirst = (hits: ShownHit[]) => hits.toSorted((a, b) => b.word.length - a.word.length);

/** Tells apart the rows, columns and diagonals, whichever way a word runs along one. */
function lineOf({ x, y, direction }: ShownHit): number {
  const slope = direction % 4;
  return 4 * ([x - y, x, x + y, y][slope] ?? 0) + slope;
}

/** Gives each word the lowest lane that is free in every gap it crosses, or else the last. */
function assignLanes(hits: ShownHit[], width: number) {
  // For each gap, a bit for each lane in use.
  const taken = new Map<number, number>();
  // Each tile owns four gaps: to its right, and to the three tiles below it.
  const gapOf = (from: number, to: number) => {
    const [low, high] = [Math.min(from, to), Math.max(from, to)];
    const across = (high % width) - (low % width);
    return low * 4 + (high - low === across ? 3 : across + 1);
  };
  const placed = hits.map(({ tiles }) => {
    const gaps = tiles.slice(1).map((to, index) => gapOf(tiles[index] as number, to));
    const used = gaps.reduce((lanes, gap) => lanes | (taken.get(gap) ?? 0), 0);
    let lane = 0;
    while (lane < LAST_LANE && used & (1 << lane)) lane++;
    for (const gap of gaps) taken.set(gap, (taken.get(gap) ?? 0) | (1 << lane));
    return lane;
  });
  // Lanes fill from the middle outwards, on alternate sides, and narrow on a crowded line.
  const outermost = new Map<number, number>();
  for (const [index, hit] of hits.entries()) {
    const reach = Math.ceil((placed[index] ?? 0) / 2);
    outermost.set(lineOf(hit), Math.max(reach, outermost.get(lineOf(hit)) ?? 0));
  }
  return hits.map((hit, index) => {
    const lane = placed[index] ?? 0;
    const pitch = Math.min(LANE_WIDTH, ALL_LANES_WIDTH / 2 / (outermost.get(lineOf(hit)) ?? 0));
    return Math.ceil(lane / 2) * (lane % 2 ? pitch : -pitch);
  });
}

/** An arrow from tile to tile for a path, and one from end to end for a straight word. */
function thread({ tiles }: ShownHit, offset: number, width: number, bends: boolean) {
  const [first = 0, last = 0] = [tiles[0], tiles.at(-1)];
  if (first === last) return { line: circle(centreOf(first, width), TILE * 0.7), ends: "" };
  const stops = bends ? tiles : [first, last];
  let [line, ends] = ["", ""];
  for (const [index, to] of stops.slice(1).entries()) {
    const from = stops[index] as number;
    const way = frame(from, to, width);
    // A lane keeps to the same side of a gap whichever way a word crosses it.
    const aside = from < to ? offset : -offset;
    const tip = way.length - way.clearance + 2;
    const start = way.point(index === 0 ? way.clearance + 1 : 0, aside);
    line += `M${at(start)}L${at(way.point(tip - ARROW.length, aside))}`;
    if (index === 0) ends += circle(start, DOT);
    ends += arrowhead(way, tip, aside);
  }
  return { line, ends };
}

function loop({ tiles }: ShownHit, width: number) {
  const [first = 0, last = 0] = [tiles[0], tiles.at(-1)];
  if (first === last) return { line: circle(centreOf(first, width), LOOP), ends: "" };
  const way = frame(first, last, width);
  const { point, length } = way;
  const side = (along: number, aside: number) => at(point(along, aside));
  const turn = `A${LOOP} ${LOOP} 0 0 1 `;
  return {
    line: `M${side(0, LOOP)}${turn}${side(0, -LOOP)}L${side(length, -LOOP)}${turn}${side(length, LOOP)}z`,
    ends: circle(point(-LOOP, 0), 2.2 * DOT) + arrowhead(way, length + CELL / 2, 0, 2.4),
  };
}

/** Paths cross one another so often that only a few can be followed at once. */
export const drawable = (hits: ShownHit[], style: Style) =>
  style === "paths" ? hits.toSorted(ORDERS.longest).slice(0, MAX_PATHS) : hits;

/** The first hue is a quiet one, kept for the two-letter words that most threads are. */
export function hueOf(hit: ShownHit, style: Style, drawn: ShownHit[]): number | undefined {
  if (style === "threads") return clamp(hit.word.length, 2, 5) - 2;
  if (style === "loops") return 1 + hit.ring;
  return drawn.includes(hit) ? 1 + drawn.indexOf(hit) : undefined;
}

export function strandsOf(hits: ShownHit[], style: Style, width: number): Strand[] {
  const ordered = longestFirst(hits);
  const offsets = style === "loops" ? [] : assignLanes(ordered, width);
  return ordered.map((hit, index) => ({
    hit,
    hue: hueOf(hit, style, hits) ?? 0,
    ...(style === "loops"
      ? loop(hit, width)
      : thread(hit, offsets[index] ?? 0, width, style === "paths")),
  }));
}
