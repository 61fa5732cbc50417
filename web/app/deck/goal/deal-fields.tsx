import type { Problem } from "../../../api/problem.ts";
import { Select } from "../../shared/controls.tsx";
import { range } from "../../shared/numbers.ts";
import type { DeckModel } from "../deck-model.ts";
import { LABELS } from "./goal.ts";
import { TextField } from "./text-field.tsx";

const MOST_HANDS_OFFERED = 10;

/** How many hands are dealt, and which cards go to which. */
export function DealFields({ model, problem }: { model: DeckModel; problem: Problem | undefined }) {
  const { deal = [] } = model.item.work.value.goal;
  const counts = [0, ...range(2, Math.max(MOST_HANDS_OFFERED, deal.length) + 1)];

  /** The dealer's hand stays the last, and keeps its cards. */
  function dealInto(hands: number) {
    const others = deal.slice(0, -1);
    const resized = range(0, hands).map(
      (at) => (at === hands - 1 ? deal.at(-1) : others[at]) ?? "",
    );
    model.setGoal({ deal: hands > 0 ? resized : undefined });
  }

  return (
    <div class="deal-fields">
      <div class="row">
        <Select
          label="Deal"
          value={deal.length}
          options={counts.map(
            (hands) => [hands, hands > 0 ? `${hands} hands` : "No deal"] as const,
          )}
          onChange={dealInto}
        />
        <p class="soft">
          {deal.length > 0
            ? "Name the cards that a hand must get first, in any order. Cards are dealt singly."
            : "Choose how many hands, then which cards go to which."}
        </p>
      </div>
      {deal.map((cards, at) => {
        const label = `${LABELS.deal} ${at + 1}`;
        return (
          <TextField
            key={label}
            label={at === deal.length - 1 ? `${label}, dealer` : label}
            placeholder="Any cards"
            value={cards}
            problem={problem?.file === label ? problem : undefined}
            onInput={(typed) => model.typeGoal({ deal: deal.with(at, typed) })}
          />
        );
      })}
    </div>
  );
}
