import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../../shared/controls.tsx";
import type { DeckModel } from "../deck-model.ts";
import { LABELS } from "../goal/goal.ts";
import { TextField } from "../goal/text-field.tsx";
import type { Course } from "./course.ts";
import { MOVES } from "./move-names.ts";
import { makeMove, ownMovesOf, takeBackMove, typeMoves } from "./own-moves.ts";

const NOTATION = (
  <>
    <b>C S F</b>; <b>I</b> or <b>O</b> for an in- or out-faro; <b>I'</b> to undo one; <b>O8</b> or{" "}
    <b>(IO)x3</b> to repeat; and of the top cards, <b>cut 9</b>, <b>reverse 26</b>, <b>in 18</b> or{" "}
    <b>out 18</b>.
  </>
);

/** On a phone the answer's panel comes and goes above the controls, which must stay under the finger. */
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
  const offered = notation === "letters" ? using : `${using}IO`.replace("S", "");
  return Object.entries(MOVES).filter(([letter]) => offered.includes(letter));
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
        <Button
          icon="undo"
          label="Take back a move"
          disabled={!isOwn || own === ""}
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
        {isOwn && NOTATION}
      </TextField>
      {(isOwn || own !== "") && (
        <div class="row">
          <Button onClick={follow(isOwn ? "answer" : "own")}>
            {isOwn ? "Show the answer" : "Show your moves"}
          </Button>
          {isOwn && (
            <Button
              look="primary"
              disabled={step === 0}
              onClick={() => model.takeDetour(play.steps[step]?.deck)}
            >
              Solve from here
            </Button>
          )}
        </div>
      )}
    </fieldset>
  );
}
