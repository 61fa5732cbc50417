import { CopyButton, Panel } from "../../shared/controls.tsx";
import { CopyLink } from "../../shared/copy-link.tsx";
import { number } from "../../shared/format.ts";
import type { DeckModel } from "../deck-model.ts";
import { writeLink } from "../link.ts";
import type { Course } from "./course.ts";
import { ownMovesOf } from "./own-moves.ts";

/** What the user's moves do as a whole. */
export function CyclesPanel({ model, course }: { model: DeckModel; course: Course }) {
  const { deck, result, order, cycles } = course.play;
  const moving = cycles.filter((cycle) => cycle.length > 1);
  const fixed = cycles.filter((cycle) => cycle.length === 1);
  const fields = () =>
    writeLink({
      decks: deck,
      goal: model.item.work.value.goal,
      ownMoves: ownMovesOf(model, course),
    });
  return (
    <Panel title="Cycles" class="cycles">
      <div role="status">
        <p class="headline">Order {number(order)}</p>
        <p class="verdict">
          {order === 1
            ? "Your moves leave the deck as it was"
            : `Your moves, made ${number(order)} times, restore the deck`}
        </p>
      </div>
      {moving.length > 0 && (
        <>
          <p class="soft">The card in each place goes to the next, and the last to the first.</p>
          <ul aria-label="The cycles">
            {moving.map((cycle) => (
              <li key={cycle[0]}>({cycle.join(" ")})</li>
            ))}
          </ul>
          {fixed.length > 0 && (
            <p class="soft">Places that keep their cards: {fixed.join(", ")}.</p>
          )}
        </>
      )}
      <div class="row share">
        <CopyButton icon="copy" text={() => result}>
          Copy result
        </CopyButton>
        <CopyLink fields={fields} />
      </div>
    </Panel>
  );
}
