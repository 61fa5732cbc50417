import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../shared/controls.tsx";
import type { DeckModel } from "../deck-model.ts";
import { LABELS } from "../goal/goal.ts";
import { TextField } from "../goal/text-field.tsx";
import { type Course, movesBetween } from "./course.ts";
import { MOVES, otherNameOfFaro } from "./move-names.ts";
import { makeMove, ownMovesOf, takeBackMove, typeMoves } from "./own-moves.ts";

function Notation({ isLettered }: { isLettered: boolean }) {
  return (
    <>
      {isLettered && <b>C S F; </b>}
      <b>O</b> or <b>I</b> for an out- or in-faro; <b>4 out-faros</b> or <b>(IO)x3</b> to repeat;{" "}
      <b>antifaro</b> or <b>O'</b> to undo; and of the top cards, <b>cut 9</b>, <b>reverse 26</b>,{" "}
      <b>out 18</b> or <b>in 18</b>.
    </>
  );
}

/** On a phone the answer's panel changes height above the controls, which must stay under the finger. */
function useStayingPut(isOwn: boolean) {
  const controls = useRef<HTMLFieldSetElement>(null);
  const top = () => controls.current?.getBoundingClientRect().top;
  const before = useMemo(top, [isOwn]);
  useLayoutEffect(() => {
    const isInView = before !== undefined && before > 0 && before < innerHeight;
    if (isInView) scrollBy(0, (top() ?? before) - before);
  }, [isOwn]);
  return controls;
}

/** The contest's decks get the goal's moves alone, and those who name their cards get faros too. */
function buttonsFor({ play: { using, notation } }: Course) {
  const offered = notation === "letters" ? using : `${using}IO`;
  const hidden = otherNameOfFaro(using, notation) + (using.includes("A") ? "C" : "");
  return Object.entries(MOVES).filter(
    ([letter]) => offered.includes(letter) && !hidden.includes(letter),
  );
}

function AnyCut({ model, course }: { model: DeckModel; course: Course }) {
  const size = course.play.names.length;
  const [packet, setPacket] = useState(String(Math.ceil(size / 2)));
  function cut(event: Event) {
    event.preventDefault();
    makeMove(model, course, `cut ${Number(packet)}`);
  }
  return (
    <form class="field any-cut" onSubmit={cut}>
      <Button icon="cut">Cut</Button>
      <input
        type="number"
        aria-label="Cards to cut"
        required
        min={1}
        max={size - 1}
        value={packet}
        onInput={({ currentTarget }) => setPacket(currentTarget.value)}
      />
    </form>
  );
}

export function HandControls({ model, course }: { model: DeckModel; course: Course }) {
  const { play, step, isOwn, slip } = course;
  const own = ownMovesOf(model, course) ?? "";
  const controls = useStayingPut(isOwn);
  const follow = (follows: "answer" | "own") => () => model.item.move({ follows });
  return (
    <fieldset ref={controls} class="hand">
      <legend class="unseen">Try it yourself</legend>
      <div class="row hand-moves">
        <span class="soft" aria-hidden="true">
          Try it yourself
        </span>
        {buttonsFor(course).map(([letter, { name, icon }]) => (
          <Button key={letter} icon={icon} onClick={() => makeMove(model, course, letter)}>
            {name}
          </Button>
        ))}
        {play.using.includes("A") && (
          <AnyCut key={play.names.length} model={model} course={course} />
        )}
        <Button
          icon="undo"
          label="Take back a move"
          disabled={!isOwn || step === 0}
          onClick={() => takeBackMove(model, course)}
        />
      </div>
      <TextField
        label={LABELS.moves}
        placeholder="or type: O O cut 9"
        value={own}
        problem={slip}
        onInput={(moves) => typeMoves(model, course, moves)}
      >
        <Notation isLettered={play.notation === "letters"} />
      </TextField>
      {(isOwn ? play.goalCards > 0 : own !== "") && (
        <div class="row">
          <Button onClick={follow(isOwn ? "answer" : "own")}>
            {isOwn ? "Show the answer" : "Show your moves"}
          </Button>
          {isOwn && (
            <Button
              look="primary"
              disabled={step === 0}
              onClick={() => model.solveFrom(movesBetween(play, 0, step))}
            >
              Solve from here
            </Button>
          )}
        </div>
      )}
    </fieldset>
  );
}
