import { useMemo } from "preact/hooks";
import type { Fault } from "../../../api/words-rulings.ts";
import type { Area, GameDetail } from "../../../api/words-types.ts";
import { range } from "../../shared/numbers.ts";
import type { ShownGame, ShownHit } from "../game/shown-game.ts";
import { AXIS, Axes } from "./axes.tsx";
import { FaultMarks } from "./fault-marks.tsx";
import { Letters } from "./letters.tsx";
import type { Palette } from "./palettes.ts";
import { StrandMarks } from "./strand-marks.tsx";
import { CELL, centreOf, strandsOf, TILE } from "./strands.ts";
import { faceOf, rowsOf } from "./tiles.ts";

export interface Drawing {
  game: ShownGame;
  /** Those of its words that are marked. */
  hits: ShownHit[];
  isLowerCase: boolean;
}

interface Props extends Drawing {
  palette: Palette;
  /** The part to show, in tiles; it may start or end part-way through one. */
  view: Area;
  /** Pixels from one tile to the next. */
  scale: number;
  /** Words to pick out, while the rest fade. */
  lit?: ShownHit[] | undefined;
  litTiles?: number[] | undefined;
  /** On the screen alone. The words fade for these too. */
  faults?: Fault[];
  cursor?: number | undefined;
  hasAxes?: boolean;
}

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

export function GridPicture(props: Props) {
  const { game, hits, isLowerCase, palette, view, scale, lit, litTiles = [], cursor } = props;
  const { style } = game;
  const { faults = [], hasAxes = true } = props;
  const axis = hasAxes ? AXIS : 0;
  const area = blocksAround(view, game);
  const areaKey = Object.values(area).join();
  const margin = (axis * CELL) / scale;
  const box = [
    view.x * CELL - margin,
    view.y * CELL - margin,
    view.width * CELL + margin,
    view.height * CELL + margin,
  ];
  const [x, y, width, height] = box;

  const layers = useMemo(() => {
    // Most of a large grid's words are ruled out by their first row alone.
    const isNear = ({ y, tiles }: ShownHit) =>
      y + tiles.length > area.y &&
      y - tiles.length < area.y + area.height &&
      tiles.some((tile) => isIn(area, tile, game.width));
    const shown = strandsOf(style === "paths" ? hits : hits.filter(isNear), style, game.width);
    const tiles = range(area.y, area.y + area.height)
      .flatMap((row) =>
        range(area.x, area.x + area.width).map((column) => row * game.width + column),
      )
      .filter((tile) => game.tiles[tile]);
    return {
      shown,
      strands: <StrandMarks strands={shown} style={style} palette={palette} />,
      tiles: style !== "loops" && (
        <path
          d={squares(tiles, game.width, TILE)}
          fill={palette.tile}
          stroke={palette.edge}
          stroke-width="1.5"
        />
      ),
      letters: (
        <Letters
          tiles={game.tiles}
          width={game.width}
          area={area}
          quTiles={
            new Set([
              ...game.alwaysQu,
              ...(hits.length > 0 ? game.hits : []).flatMap((hit) => hit.quTiles),
            ])
          }
          size={style === "loops" ? 50 : 33}
          colour={style === "loops" ? palette.bareLetter : palette.letter}
          isLowerCase={isLowerCase}
        />
      ),
    };
  }, [game, hits, areaKey, isLowerCase]);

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
      width={view.width * scale + axis}
      height={view.height * scale + axis}
      font-family="Figtree, system-ui, sans-serif"
      text-anchor="middle"
      stroke-linecap="round"
    >
      <rect x={x} y={y} width={width} height={height} fill={palette.ground} />
      <g class="strands" opacity={lit || faults.length > 0 ? 0.2 : 1}>
        {layers.strands}
      </g>
      {litStrands && <StrandMarks strands={litStrands} style={style} palette={palette} bold />}
      {faults.length > 0 && <FaultMarks faults={faults} width={game.width} />}
      {layers.tiles}
      {style !== "loops" && (
        <path
          class="lit-tiles"
          d={squares(
            litTiles.filter((tile) => game.tiles[tile]),
            game.width,
            TILE,
          )}
          fill={palette.lit}
        />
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
      {hasAxes && <Axes view={view} scale={scale} palette={palette} />}
    </svg>
  );
}

function describeGrid(game: GameDetail): string {
  const size = `A grid of ${game.width} by ${game.height} letters`;
  if (game.tiles.length > MAX_SPELT_OUT_TILES) return size;
  const rows = rowsOf(game).map((row) => row.map((tile) => faceOf(tile) || "hole").join(" "));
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
