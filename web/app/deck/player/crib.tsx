// The start, the goal and the order after each move, to take to a real pack.
import { Fragment } from "preact";
import type { Play } from "../../../api/deck-types.ts";
import { Button, StaleMark } from "../../shared/controls.tsx";
import { download } from "../../shared/download.ts";
import { counted, number } from "../../shared/format.ts";
import { printSheet, usePrintSheet } from "../../shared/print.tsx";
import type { DeckModel } from "../deck-model.ts";
import { isContestGoal } from "../work.ts";
import { isPartial } from "./cards.ts";
import { type Course, playablePuzzle } from "./course.ts";
import { keyTo, titleOf } from "./move-names.ts";

export function CribButtons({
  model,
  course: { play, task, isOwn, slip },
}: {
  model: DeckModel;
  course: Course;
}) {
  const { runtime } = model.shell;
  // Moves that are only being tried out aim at nothing, unless the user has set a goal.
  const withGoal = play.goalCards > 0 && (!isOwn || !isContestGoal(model.goal.value));
  const caveat = slip && `This crib is not whole. It stops at a slip in the moves: ${slip.cause}.`;
  const isStale = model.reader.isStale.value;
  const draw = () => <Crib play={play} withGoal={withGoal} isStale={isStale} caveat={caveat} />;
  usePrintSheet("puzzle", draw);

  const save = () =>
    runtime.attempt(async () => {
      const text = await runtime.use("deckTools", (tools) =>
        tools.call("crib", playablePuzzle(task), play.moves, { withGoal }),
      );
      download("crib.txt", "text/plain", caveat ? [caveat, "\n\n", text] : [text]);
    });

  return (
    <div class="row share">
      <Button icon="print" onClick={() => printSheet(draw)}>
        Print a crib
      </Button>
      <Button icon="download" label="Download the crib" onClick={save} />
    </div>
  );
}

/** A run of letters is hard to keep one's place in. */
const inFives = (moves: string) => moves.replace(/([CSFIO]'?){5}(?=[CSFIO])/g, "$& ");

interface CribProps {
  play: Play;
  withGoal: boolean;
  isStale: boolean;
  caveat: string | undefined;
}

function Crib({ play, withGoal, isStale, caveat }: CribProps) {
  const { names, notation, steps, stack, hands } = play;
  const stressed = new Set(withGoal && isPartial(play) ? play.wanted.flat() : []);
  const order = (cards: number[]) => (
    <div class={`crib-order ${notation}`}>
      {cards.map((card) => (
        <span key={card} class={stressed.has(card) ? "stressed" : undefined}>
          {names[card]}
        </span>
      ))}
    </div>
  );
  return (
    <div class="crib" style={{ "--half": Math.max(26, Math.ceil(names.length / 2)) }}>
      <h1>
        Crib: {counted(names.length, "card")}, {counted(play.count, "move")}
      </h1>
      {isStale && <StaleMark />}
      {caveat && <p class="caveat">{caveat}</p>}
      <dl>
        {withGoal && (
          <>
            <dt>Goal</dt>
            <dd>
              {play.goal}
              {!play.isSolved && " (these moves do not reach it)"}
            </dd>
          </>
        )}
        <dt>Moves</dt>
        <dd>
          <code>{inFives(play.moves)}</code>
        </dd>
        {play.faros && (
          <>
            <dt>In faros</dt>
            <dd>
              <code>{inFives(play.faros)}</code>
            </dd>
          </>
        )}
        {stack && (
          <>
            <dt>Stack</dt>
            <dd>{stack.description}</dd>
          </>
        )}
        {hands.map((hand, at) => (
          <Fragment key={hand}>
            <dt>Hand {at + 1}</dt>
            <dd>{hand}</dd>
          </Fragment>
        ))}
        <dt>Key</dt>
        <dd>
          {keyTo(steps.map(({ move }) => move)).join(" ")} Each order reads from the top card
          {stressed.size > 0 && ", and the goal's cards are boxed"}.
        </dd>
      </dl>
      <table>
        <tbody>
          {steps.map(({ move, cards }, step) => (
            <tr key={step}>
              <td>{move && number(step)}</td>
              <th scope="row">{move ? titleOf(move) : "Start"}</th>
              <td>{order(cards)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
