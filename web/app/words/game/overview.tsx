import { useMemo } from "preact/hooks";
import type { WordsSummary } from "../../../api/words-types.ts";
import type { Item } from "../../items/item.ts";
import { Panel, Select } from "../../shared/controls.tsx";
import { counted, number } from "../../shared/format.ts";
import { range } from "../../shared/numbers.ts";
import { VERBATIM } from "../../shared/source.ts";
import { VirtualList } from "../../shared/virtual-list.tsx";
import { bringGridIntoView } from "../picture/grid-viewer.tsx";
import type { GameOrder, WordsContents } from "../work.ts";

const ORDER_NAMES = [
  ["file", "As in the file"],
  ["most", "Most points"],
  ["fewest", "Fewest points"],
  ["words", "Most words"],
] as const;

const MAX_BARS = 150;

interface Props {
  item: Item<WordsContents>;
  games: WordsSummary["games"];
  listed: Uint32Array;
  /** Of the game on show among those listed, or -1. */
  position: number;
  onSelect(game: number): void;
}

/** The games to list, in order: of all or of `matches`, those with enough points. */
export function arrange(
  games: WordsSummary["games"],
  matches: Uint32Array | undefined,
  least: number,
  order: GameOrder,
): Uint32Array {
  const { points, hits } = games;
  const all = matches ?? new Uint32Array(points.length).map((_, game) => game);
  const kept = all.filter((game) => (points[game] ?? 0) >= least);
  if (order === "file") return kept;
  const measure = order === "words" ? hits : points;
  const sign = order === "fewest" ? 1 : -1;
  return kept.sort((a, b) => sign * ((measure[a] ?? 0) - (measure[b] ?? 0)) || a - b);
}

/** All the games, as a chart and as a list that can be sorted and filtered. */
export function Overview({ item, games, listed, position, onSelect }: Props) {
  const { sought, leastPoints, gameOrder } = item.place.value;
  return (
    <Panel title="All games" class="overview">
      <div class="row filters">
        <label class="field">
          <span>Find a word</span>
          <input
            type="search"
            {...VERBATIM}
            value={sought}
            onInput={(event) => item.move({ sought: event.currentTarget.value })}
          />
        </label>
        <label class="field">
          <span>Points from</span>
          <input
            type="number"
            min={0}
            value={leastPoints}
            onInput={(event) => item.move({ leastPoints: event.currentTarget.value })}
          />
        </label>
        <Select
          label="Sort games"
          value={gameOrder}
          options={ORDER_NAMES}
          onChange={(gameOrder) => item.move({ gameOrder })}
        />
        <p class="soft" role="status">
          {listed.length < games.points.length && `${number(listed.length)} of `}
          {counted(games.points.length, "game")}
        </p>
      </div>
      {listed.length > 0 && (
        <div class="overview-body">
          <PointsChart
            points={games.points}
            listed={listed}
            position={position}
            onSelect={onSelect}
          />
          <VirtualList
            label="Games"
            class="games"
            count={listed.length}
            selected={position}
            resetKey={gameOrder}
            onTap={bringGridIntoView}
            onSelect={(index) => onSelect(listed[index] ?? 0)}
            row={(index) => {
              const game = listed[index] ?? 0;
              return (
                <>
                  <strong>Game {number(game + 1)}</strong>
                  <span>{counted(games.points[game] ?? 0, "point")}</span>
                  <span class="soft">{counted(games.hits[game] ?? 0, "word")}</span>
                </>
              );
            }}
          />
        </div>
      )}
    </Panel>
  );
}

interface ChartProps {
  points: Float64Array;
  listed: Uint32Array;
  position: number;
  onSelect(game: number): void;
}

/** A bar for each listed game or, when they are too many, for each run of them. */
function PointsChart({ points, listed, position, onSelect }: ChartProps) {
  const run = Math.ceil(listed.length / MAX_BARS);
  const pointsOf = (game: number) => points[game] ?? 0;
  const bars = useMemo(
    () =>
      range(0, Math.ceil(listed.length / run)).map((bar) => {
        const games = listed.subarray(bar * run, (bar + 1) * run);
        return {
          game: games.reduce((best, game) => (pointsOf(game) > pointsOf(best) ? game : best)),
          mean: games.reduce((total, game) => total + pointsOf(game), 0) / games.length,
        };
      }),
    [listed],
  );
  const most = Math.max(...bars.map(({ game }) => pointsOf(game)));
  const caption =
    run > 1 ? `Each bar is the average and the best of ${number(run)} games` : "Each bar is a game";
  return (
    <figure class="chart">
      <span class="soft">{counted(most, "point")}</span>
      <div role="img" aria-label={`A chart of the games' points, of which the most is ${most}`}>
        {bars.map(({ game, mean }, bar) => (
          // biome-ignore lint/a11y: a shortcut for the pointer; the list beside it does the same.
          <span
            key={bar}
            class={`bar ${bar === Math.floor(position / run) ? "current" : ""}`}
            title={`Game ${number(game + 1)}: ${counted(pointsOf(game), "point")}`}
            style={{ "--best": pointsOf(game) / (most || 1), "--mean": mean / (most || 1) }}
            onClick={() => {
              onSelect(game);
              bringGridIntoView();
            }}
          />
        ))}
      </div>
      <figcaption class="soft">{caption}, in the order of the list.</figcaption>
    </figure>
  );
}
