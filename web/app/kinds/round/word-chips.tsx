import { useMemo, useState } from "preact/hooks";
import type { Claim, RoundScore } from "../../../api/play-types.ts";
import { Button, Panel } from "../../shared/controls.tsx";
import { counted } from "../../shared/format.ts";
import { ORDERS } from "../../words/game/hits.ts";
import type { ShownHit } from "../../words/game/shown-game.ts";
import type { Played } from "../../words/play/played-game.tsx";
import { REASONS } from "./verdicts.ts";

/** More of the missed words are shown this many at a time. */
const PAGE = 60;

/** The word whose path is on the board. */
export interface Lighting {
  lit: ShownHit | undefined;
  light(hit: ShownHit | undefined): void;
}

function WordChip({ hit, lit, light }: Lighting & { hit: ShownHit }) {
  return (
    <li>
      <button
        type="button"
        aria-pressed={hit === lit}
        onClick={() => light(hit === lit ? undefined : hit)}
      >
        <bdi>{hit.entry.toUpperCase()}</bdi> <b>{hit.score}</b>
      </button>
    </li>
  );
}

export function Claims({
  label,
  claims,
  played,
  ...lighting
}: Lighting & { label: string; claims: Claim[]; played: Played }) {
  return (
    <ul class="chips" aria-label={label}>
      {claims.map(({ typed, verdict, hit }, at) =>
        verdict === "good" ? (
          <WordChip key={typed} hit={played.game.hits[hit ?? 0] as ShownHit} {...lighting} />
        ) : (
          <li key={at} class={verdict === "shared" ? "shared" : "refused"}>
            <s>
              <bdi>{typed.toUpperCase()}</bdi>
            </s>{" "}
            <small>{REASONS[verdict]}</small>
          </li>
        ),
      )}
    </ul>
  );
}

export function MissedWords({
  played: { game },
  score,
  ...lighting
}: Lighting & { played: Played; score: RoundScore }) {
  const [shown, setShown] = useState(PAGE);
  const missed = useMemo(
    () => score.missed.flatMap((hit) => game.hits[hit] ?? []).sort(ORDERS.longest),
    [score],
  );
  return (
    <Panel title="Missed words">
      <p class="soft">
        {missed.length > 0
          ? `${counted(missed.length, "word")}, the longest first. Pick one to see its path.`
          : "None: every word was found."}
      </p>
      <ul class="chips">
        {missed.slice(0, shown).map((hit) => (
          <WordChip key={hit.line + hit.word} hit={hit} {...lighting} />
        ))}
      </ul>
      {missed.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Show more</Button>}
    </Panel>
  );
}
