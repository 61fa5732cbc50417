// Every colour here is an attribute, so that a saved or printed picture needs no style sheet.
import { useMemo } from "preact/hooks";
import type { Area, GameDetail, TracedHit } from "../../api/words-types.ts";
import { clamp, range } from "../shared/numbers.ts";
import { CELL, centreOf, HUES, type Strand, type Style, strandsOf, TILE } from "./strands.ts";

export const ON_FELT = {
  ground: "#14402f",
  axis: "#a9c6b6",
  tile: "#fffaf0",
  edge: "#0b2a1e",
  letter: "#25201a",
  bareLetter: "#fffaf0",
  lit: "#f5c95c",
  hues: ["#86b5a0", "#f5c95c", "#ff9482", "#86d3ff", "#dcb0ff", "#b9e878"],
};

export const ON_PAPER: Palette = {
  ground: "#ffffff",
  axis: "#5f584c",
  tile: "#fffaf0",
  edge: "#5f584c",
  letter: "#25201a",
  bareLetter: "#25201a",
  lit: "#f5c95c",
  hues: ["#6f9483", "#b27a00", "#c2334a", "#1f6fb8", "#8449c4", "#4d8a12"],
};

type Palette = typeof ON_FELT;

export interface Drawing {
  game: GameDetail;
  style: Style;
  hits: TracedHit[];
}

interface Props extends Drawing {
  palette: Palette;
  /** The part to show, in tiles; it may start or end part-way through one. */
  view: Area;
  /** Pixels from one tile to the next. */
  scale: number;
  /** Words to pick out, while the rest fade. */
  lit?: TracedHit[] | undefined;
  litTiles?: number[] | undefined;
  cursor?: number | undefined;
}

/** Room for the coordinates, in pixels. */
export const AXIS = 26;
const LABEL_SPACING = 22;
/** Scrolling redraws only when it passes into another block of this many tiles. */
const BLOCK = 4;
const MAX_SPELT_OUT_TILES = 400;

export function blocksAround(view: Area, { width, height }: GameDetail): Area {
  const down = (value: number) => Math.max(0, Math.floor(value / BLOCK) * BLOCK);
  const up = (value: number, most: number) => Math.min(most, Math.ceil(value / BLOCK) * BLOCK);
  const [x, y] = [down(view.x), down(view.y)];
  return {
    x,
    y,
    width: up(view.x + view.width, width) - x,
    height: up(view.y + view.height, height) - y,
  };
}

export const rowsOf = ({ letters, width, height }: GameDetail) =>
  range(0, height).map((y) => letters.slice(y * width, (y + 1) * width));

export function GridPicture(props: Props) {
  const { game, style, hits, palette, view, scale, lit, litTiles = [], cursor } = props;
  const area = blocksAround(view, game);
  const areaKey = Object.values(area).join();
  const margin = (AXIS * CELL) / scale;
  const box = [
    view.x * CELL - margin,
    view.y * CELL - margin,
    view.width * CELL + margin,
    view.height * CELL + margin,
  ];
  const [x, y, width, height] = box;

  const layers = useMemo(() => {
    // Most of a large grid's words are ruled out by their first row alone.
    const isNear = ({ y, tiles }: TracedHit) =>
      y + tiles.length > area.y &&
      y - tiles.length < area.y + area.height &&
      tiles.some((tile) => isIn(area, tile, game.width));
    const shown = strandsOf(style === "paths" ? hits : hits.filter(isNear), style, game.width);
    const tiles = range(area.y, area.y + area.height).flatMap((row) =>
      range(area.x, area.x + area.width).map((column) => row * game.width + column),
    );
    return {
      shown,
      strands: <Strands strands={shown} style={style} palette={palette} />,
      tiles: style !== "loops" && (
        <path
          d={squares(tiles, game.width, TILE)}
          fill={palette.tile}
          stroke={palette.edge}
          stroke-width="1.5"
        />
      ),
      letters: <Letters game={game} area={area} style={style} palette={palette} />,
    };
  }, [game, hits, areaKey]);

  // A word is picked out where it already lies, if it is drawn at all.
  const litHits = new Set(lit);
  const inPlace = style === "paths" ? [] : layers.shown.filter(({ hit }) => litHits.has(hit));
  const litStrands =
    lit && (inPlace.length === lit.length ? inPlace : strandsOf(lit, style, game.width));

  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      class="grid-picture"
      role="img"
      aria-label={describeGrid(game)}
      viewBox={box.join(" ")}
      width={view.width * scale + AXIS}
      height={view.height * scale + AXIS}
      font-family="Figtree, system-ui, sans-serif"
      text-anchor="middle"
      stroke-linecap="round"
    >
      <rect x={x} y={y} width={width} height={height} fill={palette.ground} />
      <g class="strands" opacity={lit ? 0.2 : 1}>
        {layers.strands}
      </g>
      {litStrands && <Strands strands={litStrands} style={style} palette={palette} bold />}
      {layers.tiles}
      {style !== "loops" && (
        <path class="lit-tiles" d={squares(litTiles, game.width, TILE)} fill={palette.lit} />
      )}
      {layers.letters}
      {cursor !== undefined && (
        <path
          d={squares([cursor], game.width, TILE + 14)}
          fill="none"
          stroke={palette.lit}
          stroke-width="4"
        />
      )}
      <Axes view={view} scale={scale} palette={palette} />
    </svg>
  );
}

function describeGrid(game: GameDetail): string {
  const size = `A grid of ${game.width} by ${game.height} letters`;
  if (game.letters.length > MAX_SPELT_OUT_TILES) return size;
  const rows = rowsOf(game).map((row) => [...row].join(" "));
  return `${size}: ${rows.join(", ")}`;
}

function isIn(area: Area, tile: number, width: number): boolean {
  const x = (tile % width) - area.x;
  const y = Math.floor(tile / width) - area.y;
  return x >= 0 && y >= 0 && x < area.width && y < area.height;
}

/** Rounded squares as a single path, which stays quick however many there are. */
function squares(tiles: number[], width: number, size: number): string {
  const round = size / 4;
  const [side, corner] = [size - 2 * round, `a${round} ${round} 0 0 1 `];
  const outline =
    `h${side}${corner}${round} ${round}v${side}${corner}-${round} ${round}` +
    `h-${side}${corner}-${round}-${round}v-${side}${corner}${round}-${round}`;
  return tiles
    .map((tile) => centreOf(tile, width))
    .map(({ x, y }) => `M${x - side / 2} ${y - size / 2}${outline}`)
    .join("");
}

function Strands(props: { strands: Strand[]; style: Style; palette: Palette; bold?: boolean }) {
  const { strands, style, palette, bold } = props;
  const thickness = (hue: number) =>
    (style === "threads" ? 1.5 + 0.9 * hue : 3.5) + (bold ? 1.5 : 0);
  return (
    <>
      {range(0, HUES).map((hue) => {
        const alike = strands.filter((strand) => strand.hue === hue);
        const joined = (part: "line" | "ends") => alike.map((strand) => strand[part]).join("");
        return (
          alike.length > 0 && (
            <g key={hue} fill={palette.hues[hue]}>
              <path
                d={joined("line")}
                fill-opacity={style === "loops" ? 0.16 : 0}
                stroke={palette.hues[hue]}
                stroke-width={thickness(hue)}
              />
              <path d={joined("ends")} />
            </g>
          )
        );
      })}
    </>
  );
}

function Letters(props: { game: GameDetail; area: Area; style: Style; palette: Palette }) {
  const { game, area, style, palette } = props;
  const size = style === "loops" ? 46 : 33;
  const baseline = 0.35 * size;
  const columns = range(area.x, area.x + area.width);
  const quTiles = useMemo(() => new Set(game.hits.flatMap((hit) => hit.quTiles)), [game]);
  const xs = (row: number) =>
    columns.map((x) => (x + 0.5) * CELL - (quTiles.has(row * game.width + x) ? size / 5 : 0));
  return (
    <g
      font-size={size}
      font-weight="700"
      fill={style === "loops" ? palette.bareLetter : palette.letter}
    >
      {range(area.y, area.y + area.height).map((row) => (
        <text key={row} x={xs(row).join(" ")} y={(row + 0.5) * CELL + baseline}>
          {game.letters.slice(row * game.width + area.x, row * game.width + area.x + area.width)}
        </text>
      ))}
      {[...quTiles]
        .filter((tile) => isIn(area, tile, game.width))
        .map((tile) => {
          const { x, y } = centreOf(tile, game.width);
          return (
            <text
              key={tile}
              class="qu-mark"
              x={x + 0.42 * size}
              y={y + baseline}
              font-size={0.66 * size}
            >
              u
            </text>
          );
        })}
    </g>
  );
}

/** The coordinates, on strips that stay at the edges of the view. */
function Axes({ view, scale, palette }: { view: Area; scale: number; palette: Palette }) {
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
