// What stands beside the grid: the words found or, while the answers are hidden, those to find.
import type { ComponentChildren } from "preact";
import { Button, Panel, Select } from "../../shared/controls.tsx";
import { counted, number } from "../../shared/format.ts";
import { VERBATIM } from "../../shared/source.ts";
import type { Result } from "../search.ts";
import type { WordsModel } from "../words-model.ts";
import type { Sieve } from "./hits.ts";
import { entriesOf, type ShownGame } from "./shown-game.ts";

const LENGTHS = [1, 3, 4, 5, 6, 8].map(
  (least) => [least, least > 1 ? `${least}+` : "Any"] as const,
);
const ORDER_NAMES = [
  ["longest", "Longest"],
  ["alphabetical", "A to Z"],
  ["place", "Place"],
] as const;
const MAX_LEFTOVER = 2000;

interface Props {
  model: WordsModel;
  result: Result;
  game: ShownGame;
}

interface FoundProps extends Omit<Props, "result"> {
  listedCount: number;
  /** The list itself. */
  children: ComponentChildren;
}

export function FoundWords({ model: { part }, game, listedCount, children }: FoundProps) {
  const { sieve, chosen, showsOffensive } = part.place.value;
  const hide = game.style === "paths" && (
    <Button look="quiet" onClick={() => part.move({ hidesAnswers: true, chosen: {} })}>
      Hide them
    </Button>
  );
  return (
    <Panel title="Words found" class="found" action={hide}>
      <WordFilters sieve={sieve} onChange={(sieve) => part.move({ sieve })} />
      <p class="row spread soft count">
        {listedCount < game.hitCount && `${number(listedCount)} of `}
        {counted(game.hitCount, "word")}
        {chosen.tile !== undefined
          ? ", through the chosen tile"
          : game.hits.length < game.hitCount && ", near the part in view"}
        {(chosen.hit || chosen.tile !== undefined) && (
          <Button look="quiet" onClick={() => part.move({ chosen: {} })}>
            Show all
          </Button>
        )}
      </p>
      {children}
      {game.offensiveCount > 0 && (
        <p class="soft">
          {counted(game.offensiveCount, "word")} may offend.{" "}
          <Button look="quiet" onClick={() => part.move({ showsOffensive: !showsOffensive })}>
            {showsOffensive ? "Mask" : "Unmask"}
          </Button>
        </p>
      )}
      <Remainder game={game} />
    </Panel>
  );
}

export function WordsToFind({ model: { part }, game, result }: Props) {
  const reveal = (
    <Button onClick={() => part.move({ hidesAnswers: false })}>Show the answers</Button>
  );
  return (
    <Panel title="Words to find" action={reveal}>
      {result.job.summary.isWordSearch ? (
        <ul class="to-find">
          {entriesOf(game).map((entry) => (
            <li key={entry}>{entry}</li>
          ))}
        </ul>
      ) : (
        <p>
          There are {counted(game.hitCount, "word")}, for {counted(game.points, "point")}.
        </p>
      )}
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

/** What a word search asks for at the end. Against a dictionary it means little, so it is folded. */
function Remainder({ game }: { game: ShownGame }) {
  const { missing, missingCount, leftover } = game;
  const unlisted = missingCount - missing.length;
  return (
    <details class="remainder" open={unlisted === 0}>
      <summary>
        {counted(missingCount, "word")} not found, {counted(leftover.length, "letter")} left over
      </summary>
      <dl class="remains" tabIndex={0}>
        <dt>Not found</dt>
        <dd>
          {missing.join(", ") || (unlisted > 0 ? "All the rest of the list" : "None")}
          {missing.length > 0 && unlisted > 0 && ` and ${number(unlisted)} more`}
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
