// Where cards lie on the table and how they travel. Distances are in cards' widths and heights.
import type { PlayedMove } from "../../../api/deck-types.ts";

const MAX_COLUMNS = 14;
const GAP_BETWEEN_HALVES = 0.22;

interface Layout {
  size: number;
  columns: number;
  height: number;
  spot(place: number): Pose;
}

interface Pose {
  x: number;
  y: number;
  tilt?: number;
  turn?: number;
  lift?: number;
  back?: boolean;
}

/** The top half of the deck lies above the bottom half, each in one row or two, `pitch` apart. */
export function layOut(size: number, pitch: number): Layout {
  const half = Math.ceil(size / 2);
  const rowsPerHalf = Math.ceil(half / MAX_COLUMNS);
  const columns = Math.ceil(half / rowsPerHalf);
  return {
    size,
    columns,
    height: 2 * rowsPerHalf * pitch + GAP_BETWEEN_HALVES,
    spot: (place) => ({
      x: (place % half) % columns,
      y:
        Math.floor((place % half) / columns) * pitch +
        (place < half ? 0 : rowsPerHalf * pitch + GAP_BETWEEN_HALVES),
    }),
  };
}

export const transformOf = ({ x, y, tilt = 0, turn = 0, lift = 1 }: Pose) =>
  `translate(${x * 100}%, ${y * 100}%) rotate(${tilt}deg) rotateY(${turn}deg) scale(${lift})`;

/** The poses between a card's old place and its new one, each with its share of the time. */
type Route = (layout: Layout, trip: Trip) => [offset: number, pose: Pose][];

interface Trip {
  from: number;
  to: number;
  /** How many cards the move takes off the top. */
  packet: number;
}

/** The packets close up, slide past each other and spread out again. */
const cut: Route = ({ columns, spot }, { from, to, packet }) => {
  const upper = from < packet;
  const x = spot(from).x * 0.3 + (upper ? Math.max(0.5, 0.7 * (columns - 1)) : 0);
  const lift = upper ? 1.08 : 1;
  return [
    [0.3, { x, y: spot(from).y, lift }],
    [0.7, { x, y: spot(to).y, lift }],
  ];
};

/** The deck becomes two packets, from which cards fly by turns. */
const weave: Route = ({ size, columns, height, spot }, { from, to, packet }) => {
  const side = from < packet ? -1 : 1;
  const depth = from < packet ? from / packet : (from - packet) / (size - packet);
  const held = {
    x: (columns - 1) / 2 + side * (Math.min(1.5, columns / 4) + 0.3 * depth),
    y: height - 1.05,
    tilt: side * (4 + 14 * depth),
  };
  const leaves = 0.28 + (0.52 * to) / size;
  return [
    [0.25, held],
    [leaves, held],
    [leaves + 0.2, spot(to)],
  ];
};

/** The packet gathers, turns over to show its back, and is spread from the other end. */
const reverse: Route = ({ columns, height }, { from, packet }) => {
  if (from >= packet) return [];
  const fan = (0.6 * from) / packet - 0.3;
  const pack = (turn: number, back: boolean) => ({
    x: (columns - 1) / 2 + fan * Math.cos((Math.min(turn, 180) * Math.PI) / 180),
    y: (height - 1) / 2,
    lift: 1.3,
    turn,
    back,
  });
  return [
    [0.25, pack(0, false)],
    [0.35, pack(90, false)],
    [0.35, pack(90, true)],
    [0.45, pack(180, true)],
    [0.55, pack(180, true)],
    [0.65, pack(270, true)],
    [0.65, pack(270, false)],
    [0.75, pack(360, false)],
  ];
};

const ROUTES: Record<PlayedMove["kind"], Route> = { cut, reverse, in: weave, out: weave };

/** Of the move as it is made forwards. Its inverse is the same, run backwards. */
export function keyframes(
  { kind, packet }: PlayedMove,
  layout: Layout,
  from: number,
  to: number,
): Keyframe[] {
  const route = ROUTES[kind](layout, { from, to, packet });
  const end: Pose = { ...layout.spot(to), turn: route.at(-1)?.[1].turn ?? 0 };
  return [[0, layout.spot(from)] as const, ...route, [1, end] as const].map(([offset, pose]) => ({
    offset,
    transform: transformOf(pose),
    "--back": pose.back ? "visible" : "hidden",
    easing: "ease-in-out",
  }));
}
