import type { RoundScore } from "../../../api/play-types.ts";
import { Button, Panel } from "../../shared/controls.tsx";
import { counted, listed } from "../../shared/format.ts";
import { VERBATIM } from "../../shared/source.ts";
import type { Played } from "../../words/play/played-game.tsx";
import type { Player } from "../../words/play/progress.ts";
import type { Round } from "./use-round.ts";
import { Claims, type Lighting } from "./word-chips.tsx";

export const NEW_PLAYER: Player = { name: "", list: "" };

interface Props extends Lighting {
  played: Played;
  round: Round;
  players: Player[];
  score: RoundScore | undefined;
}

/** Each player's list, as it comes off their pad, and what it scores. */
export function TableLists({ round, players, score, ...chips }: Props) {
  const names = players.map(({ name }, at) => name.trim() || `Player ${at + 1}`);
  const winners = names.filter((_, at) => score?.players[at]?.wins);
  const add = (
    <Button
      icon="plus"
      onClick={() => round.change("Add a player", { players: [...players, NEW_PLAYER] })}
    >
      Add a player
    </Button>
  );
  return (
    <Panel title="The table" class="table-lists" action={add}>
      <p role="status" class={winners.length > 0 ? "verdict proven" : "soft"}>
        {winners.length > 0
          ? `${listed(winners)} ${winners.length > 1 ? "are level" : "leads"}, with ${counted(score?.players.find(({ wins }) => wins)?.points ?? 0, "point")}.`
          : "Enter each player's list. A word that two of them have scores for neither."}
      </p>
      {players.map((player, at) => {
        const edit = (change: Partial<Player>) =>
          round.edit("Edit a player's list", {
            players: players.with(at, { ...player, ...change }),
          });
        const { points = 0, claims = [] } = score?.players[at] ?? {};
        return (
          <fieldset key={at} aria-label={names[at]}>
            <div class="row">
              <input
                class="name"
                aria-label={`Name of player ${at + 1}`}
                placeholder={`Player ${at + 1}`}
                autocomplete="off"
                value={player.name}
                onInput={({ currentTarget }) => edit({ name: currentTarget.value })}
              />
              <b>{counted(points, "point")}</b>
              <Button
                icon="bin"
                look="bare"
                label={`Remove ${names[at]}`}
                disabled={players.length === 1}
                onClick={() =>
                  round.change("Remove a player", { players: players.toSpliced(at, 1) })
                }
              />
            </div>
            <textarea
              aria-label={`Words of ${names[at]}`}
              placeholder="Their words"
              rows={2}
              {...VERBATIM}
              value={player.list}
              onInput={({ currentTarget }) => edit({ list: currentTarget.value })}
            />
            <Claims label={`Verdicts for ${names[at]}`} claims={claims} {...chips} />
          </fieldset>
        );
      })}
    </Panel>
  );
}
