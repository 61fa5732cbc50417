import type { ComponentChildren } from "preact";
import { Button, Panel, Select } from "../../shared/controls.tsx";
import { counted, number } from "../../shared/format.ts";
import { VERBATIM } from "../../shared/source.ts";
import type { Result } from "../job.ts";
import type { WordsModel } from "../words-model.ts";
import type { Sieve } from "./hits.ts";
import type { ShownGame } from "./shown-game.ts";

const LENGTHS = [1, 3, 4, 5, 6, 8].map(
  (least) => [least, least > 1 ? `${least}+` : "Any"] as const,
);
const ORDER_NAMES = [
  ["longest", "Longest"],
  ["alphabetical", "A to Z"],
  ["place", "Place"],
] as const;
/** More are no message, and would only slow the page. */
const MAX_LEFTOVER = 5000;
/** A word search with no more words than this is taken in at a glance. */
const FEW_WORDS = 30;

interface Props {
  model: WordsModel;
  result: Result;
  game: ShownGame;
}

interface FoundProps extends Props {
  listedCount: number;
  /** Absent where the game cannot be played. */
  onHide: (() => void) | undefined;
  /** The list itself. */
  children: ComponentChildren;
}

export function FoundWords(props: FoundProps) {
  const {
    model: { item },
    result,
    game,
    listedCount,
    onHide,
    children,
  } = props;
  const { sieve, chosen, showsOffensive } = item.place.value;
  const hasFilters = !game.isWordSearch || game.hitCount > FEW_WORDS;
  const hide = onHide && (
    <Button look="quiet" onClick={onHide}>
      Hide them
    </Button>
  );
  return (
    <Panel title="Words found" class="found" action={hide}>
      {hasFilters && <WordFilters sieve={sieve} onChange={(sieve) => item.move({ sieve })} />}
      <p class="row spread soft count">
        {listedCount < game.hitCount && `${number(listedCount)} of `}
        {counted(game.hitCount, "word")}
        {chosen.tile !== undefined
          ? ", through the chosen tile"
          : game.hits.length < game.hitCount && ", near the part in view"}
        {(chosen.hit || chosen.tile !== undefined) && (
          <Button look="quiet" onClick={() => item.move({ chosen: {} })}>
            Show all
          </Button>
        )}
      </p>
      {children}
      {game.offensiveCount > 0 && (
        <p class="soft">
          {counted(game.offensiveCount, "word")} may offend.{" "}
          <Button look="quiet" onClick={() => item.move({ showsOffensive: !showsOffensive })}>
            {showsOffensive ? "Mask" : "Unmask"}
          </Button>
        </p>
      )}
      {result.summary.expectsEveryWord && <Remainder game={game} />}
    </Panel>
  );
}

function WordFilters({ sieve, onChange }: { sieve: Sieve; onChange(sieve: Sieve): void }) {
  const set = (change: Partial<Sieve>) => onChange({ ...sieve, ...change });
  return (
    <div class="row filters">
      <label class="field">
        <span>Containing</span>
        <input
          type="search"
          {...VERBATIM}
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

/** What a word search asks for at the end. */
function Remainder({ game: { missing, spareLetters } }: { game: ShownGame }) {
  return (
    <dl class="remainder">
      {missing.length > 0 && (
        <>
          <dt>Not found</dt>
          <dd>{missing.join(", ")}</dd>
        </>
      )}
      <dt>{counted(spareLetters.length, "letter")} left over</dt>
      <dd class="leftover">
        {spareLetters.slice(0, MAX_LEFTOVER).join("")}
        {spareLetters.length > MAX_LEFTOVER && "…"}
      </dd>
    </dl>
  );
}
