import type { GameDetail, TracedHit } from "../../api/words-types.ts";
import { Select } from "../shared/controls.tsx";
import { counted, number } from "../shared/format.ts";
import { Icon } from "../shared/icons.tsx";
import { VirtualList } from "../shared/virtual-list.tsx";
import { heading, type Sieve } from "./hits.ts";

const LENGTHS = [1, 3, 4, 5, 6, 8].map(
  (least) => [least, least > 1 ? `${least}+` : "Any"] as const,
);
const ORDER_NAMES = [
  ["longest", "Longest"],
  ["alphabetical", "A to Z"],
  ["place", "Place"],
] as const;
const MAX_LEFTOVER = 2000;

export function WordFilters({ sieve, onChange }: { sieve: Sieve; onChange(sieve: Sieve): void }) {
  const set = (change: Partial<Sieve>) => onChange({ ...sieve, ...change });
  return (
    <div class="row filters">
      <label class="field">
        <span>Containing</span>
        <input
          type="search"
          value={sieve.containing}
          onInput={(event) => set({ containing: event.currentTarget.value })}
        />
      </label>
      <Select
        label="Letters"
        value={sieve.shortest}
        options={LENGTHS}
        onChange={(shortest) => set({ shortest })}
      />
      <Select
        label="Order"
        value={sieve.order}
        options={ORDER_NAMES}
        onChange={(order) => set({ order })}
      />
    </div>
  );
}

interface Props {
  hits: TracedHit[];
  /** Of the chosen word, or -1. */
  position: number;
  /** Words through this tile are marked. */
  pointedTile: number | undefined;
  hueOf(hit: TracedHit): number | undefined;
  onPoint(hit: TracedHit | undefined): void;
  onChoose(hit: TracedHit | undefined): void;
}

export function WordList({ hits, position, pointedTile = -1, hueOf, onPoint, onChoose }: Props) {
  if (hits.length === 0) return <p class="soft empty">No words.</p>;

  return (
    <>
      <div class="list-heads hit-columns" aria-hidden="true">
        <span />
        <span>Word</span>
        <span>Points</span>
        <span>x, y</span>
        <span>Way</span>
        <span>Line</span>
      </div>
      <VirtualList
        label="Words found"
        class="hits"
        count={hits.length}
        selected={position}
        onSelect={(index) => onChoose(hits[index])}
        onPoint={(index) => onPoint(hits[index])}
        row={(index) => {
          const hit = hits[index] as TracedHit;
          return (
            <div class={`hit-columns ${hit.tiles.includes(pointedTile) ? "linked" : ""}`}>
              <span class={`swatch hue-${hueOf(hit) ?? "none"}`} />
              <strong class="word">{hit.word}</strong>
              <span>
                {hit.score}
                <span class="unseen"> points, at</span>
              </span>
              <span>
                {hit.x}, {hit.y}
              </span>
              <span>
                <Icon name="up" turn={45 * (hit.direction - 1)} />
                <span class="unseen">going {heading(hit)}, line</span>
              </span>
              <span class="soft">{number(hit.line)}</span>
            </div>
          );
        }}
      />
    </>
  );
}

/** What a word search asks for at the end. Against a dictionary it means little, so it is folded. */
export function Remainder({ game, wordCount }: { game: GameDetail; wordCount: number }) {
  const { missing, missingCount, leftover } = game;
  const unlisted = missingCount - missing.length;
  return (
    <details class="remainder" open={wordCount <= game.letters.length && unlisted === 0}>
      <summary>
        {counted(missingCount, "word")} not found, {counted(leftover.length, "letter")} left over
      </summary>
      <dl class="remains" tabIndex={0}>
        <dt>Not found</dt>
        <dd>
          {missing.join(", ") || "None"}
          {unlisted > 0 && ` and ${number(unlisted)} more`}
        </dd>
        <dt>Left over</dt>
        <dd class="leftover">
          {leftover.slice(0, MAX_LEFTOVER) || "None"}
          {leftover.length > MAX_LEFTOVER && "…"}
        </dd>
      </dl>
    </details>
  );
}
