import type { Play } from "../../../api/deck-types.ts";
import { CopyButton, Panel } from "../../shared/controls.tsx";
import { CopyLink } from "../../shared/copy-link.tsx";
import { number } from "../../shared/format.ts";
import { Icon } from "../../shared/icons.tsx";
import type { DeckModel } from "../deck-model.ts";
import { writeLink } from "../link.ts";
import { CardFace } from "./card.tsx";
import { faceOf, namesIn } from "./cards.ts";
import type { Course } from "./course.ts";
import { ownMovesOf } from "./own-moves.ts";

interface Props {
  model: DeckModel;
  course: Course;
}

/** What the moves on the table come to as a whole. */
export function OutcomePanel({ model, course }: Props) {
  const { play, task, isOwn } = course;
  const { deck, result, stack, hands, count } = play;
  if (!isOwn && !stack && hands.length === 0) return null;
  const ownMoves = ownMovesOf(model, course);
  const fields = () =>
    writeLink({ decks: deck, goal: model.goal.value, first: task.first, ownMoves });
  const title = isOwn ? "After your moves" : count > 0 ? "After the last move" : "As it lies";
  return (
    <Panel title={title} class="outcome">
      <div role="status">
        {stack && (
          <p class="verdict proven">
            <Icon name="check" />
            {stack.description}
          </p>
        )}
        {isOwn && play.goalCards > 0 && (
          <p>{play.isSolved ? "They reach the goal." : "They do not reach the goal."}</p>
        )}
      </div>
      {hands.length > 0 && <Hands model={model} course={course} />}
      {count > 0 && (
        <details
          class="cycles"
          open={Boolean(model.item.place.value.showsCycles)}
          onToggle={({ currentTarget }) => model.item.move({ showsCycles: currentTarget.open })}
        >
          <summary>Cycles</summary>
          <Cycles play={play} />
        </details>
      )}
      {isOwn && (
        <div class="row share">
          <CopyButton icon="copy" text={() => result}>
            Copy result
          </CopyButton>
          <CopyLink fields={fields} />
        </div>
      )}
    </Panel>
  );
}

function Hands({ model, course: { play } }: Props) {
  const { faces } = model.item.settings.value;
  const wanted = new Set(play.wanted.flat().map((card) => play.names[card]));
  return (
    <ol class="hands" aria-label="The hands as dealt">
      {play.hands.map((hand, at) => (
        <li key={hand}>
          <span>
            Hand {at + 1}
            {at === play.hands.length - 1 && <small>dealer</small>}
          </span>
          <div role="img" aria-label={hand}>
            {namesIn(hand, play.notation).map((name) => (
              <span key={name} class={wanted.has(name) ? "wanted" : undefined}>
                <CardFace {...faceOf(name, play.notation, faces)} />
              </span>
            ))}
          </div>
        </li>
      ))}
    </ol>
  );
}

function Cycles({ play: { order, cycles } }: { play: Play }) {
  const moving = cycles.filter((cycle) => cycle.length > 1);
  const fixed = cycles.filter((cycle) => cycle.length === 1);
  if (order === 1) return <p>Order 1: the moves leave the deck as it was.</p>;
  return (
    <>
      <p>
        <b>Order {number(order)}:</b> made {number(order)} times, the moves restore the deck.
      </p>
      <p class="soft">The card in each place goes to the next, and the last to the first.</p>
      <ul aria-label="The cycles">
        {moving.map((cycle) => (
          <li key={cycle[0]}>({cycle.join(" ")})</li>
        ))}
      </ul>
      {fixed.length > 0 && <p class="soft">Places that keep their cards: {fixed.join(", ")}.</p>}
    </>
  );
}
