import type { ComponentChildren } from "preact";
import type { Verdict } from "../../../api/deck-types.ts";
import { Button, Notice, Panel, Select } from "../../shared/controls.tsx";
import { number } from "../../shared/format.ts";
import { Icon } from "../../shared/icons.tsx";
import { lazyView } from "../../shared/lazy-view.tsx";
import type { DeckModel } from "../deck-model.ts";
import { CardTable } from "./card-table.tsx";
import { isPartial, SUITS_KEY } from "./cards.ts";
import type { Course } from "./course.ts";
import { CribButtons } from "./crib.tsx";
import { HandControls } from "./hand-controls.tsx";
import { titleOf } from "./move-names.ts";
import { MoveStrip, StepList } from "./moves.tsx";
import { OutcomePanel } from "./outcome-panel.tsx";
import { type Playback, usePlayback } from "./playback.ts";
import { Transport } from "./transport.tsx";
import { Weave } from "./weave.tsx";

const GoalPicker = lazyView(async () => (await import("../goal/goal-picker.part.tsx")).GoalPicker);

const FACES = [
  ["letters", "Letters"],
  ["suits", "Suits"],
] as const;

/** The part of a move's time for which the cards travel; they rest for the remainder. */
const TRAVEL_SHARE = 0.85;

interface Props {
  model: DeckModel;
  course: Course;
  /** When the answer is a contest entry's. */
  verdict: Verdict | undefined;
}

/** One deck on the table, following either an answer or the user's own moves. */
export function Player({ children, ...props }: Props & { children: ComponentChildren }) {
  const { model, course, verdict } = props;
  const { play, step, isOwn, isOutdone } = course;
  const playback = usePlayback(course, model.item.settings.value.tempo);
  const position = { play, step, onJump: playback.goTo };
  const hasMoves = play.count > 0;
  return (
    <div class="player">
      <div class="beside">
        {children}
        <OutcomePanel model={model} course={course} />
        {hasMoves && (
          <Panel
            title={isOwn || verdict ? "The whole sequence" : "The whole solution"}
            class="whole"
          >
            <Weave {...position} />
          </Panel>
        )}
      </div>
      <div>
        {model.item.place.value.isPicking ? (
          <GoalPicker model={model} play={play} />
        ) : (
          <Table {...props} playback={playback} />
        )}
        {hasMoves && (
          <Panel
            title="The moves"
            class="moves"
            action={<CribButtons model={model} course={course} />}
          >
            <MoveStrip
              {...position}
              label={isOwn ? "Your sequence" : "The answer"}
              showsCount={!isOwn && !isOutdone && !verdict && play.answer !== play.moves}
            />
            <StepList {...position} />
          </Panel>
        )}
      </div>
    </div>
  );
}

function Table({ model, course, verdict, playback }: Props & { playback: Playback }) {
  const { item } = model;
  const { play, step, isOutdone } = course;
  const { tempo, faces } = item.settings.value;
  const isLettered = play.notation === "letters";
  return (
    <section class="felt table" aria-label="The table">
      <div class="row spread">
        <p class="caption" aria-live={playback.playing ? "off" : "polite"} aria-atomic="true">
          <strong>{caption(course)}</strong>
          {play.goalCards > 0 && (
            <span class="tally">
              <Icon name="check" />
              {play.steps[step]?.inPlace} of {play.goalCards} in place
            </span>
          )}
        </p>
        {isLettered && (
          <Select
            label="Faces"
            value={faces}
            options={FACES}
            onChange={(faces) => item.choose({ faces })}
          />
        )}
      </div>
      <CardTable
        play={play}
        step={step}
        faces={faces}
        milliseconds={tempo * TRAVEL_SHARE}
        offending={offendingPlaces(course, verdict)}
      />
      <p class="soft guide">
        The deck reads like a page, from its top card; the gap parts its halves.
        {isPartial(play) && " The goal's places are numbered."}
        <span class="keys"> Arrow keys step, space plays.</span>
        {isLettered && faces === "suits" && <span class="suits-key">{SUITS_KEY}</span>}
      </p>
      <Transport
        course={course}
        playback={playback}
        tempo={tempo}
        onTempo={(tempo) => item.choose({ tempo })}
      />
      {isOutdone && step > course.task.firstCount && (
        <Notice
          tone="note"
          action={<Button onClick={() => playback.goTo(course.task.firstCount)}>Show it</Button>}
        >
          <p>There is now a shorter answer than the one that you are watching.</p>
        </Notice>
      )}
      <HandControls model={model} course={course} />
    </section>
  );
}

/** Only the answer's length is given as a count, so that two never compete. */
function caption({ play, step, isOwn, isOutdone }: Course): string {
  const move = play.steps[step]?.move;
  if (!move) return "The start";
  if (isOwn) return `Your move ${number(step)}: ${titleOf(move)}`;
  const whose = isOutdone ? "the earlier answer" : number(play.count);
  return `Move ${number(step)} of ${whose}: ${titleOf(move)}`;
}

/** The cards that an entry leaves astray, that a nearest order leaves out, or that bar any answer. */
function offendingPlaces(
  { task, play, step, isOwn }: Course,
  verdict: Verdict | undefined,
): number[] {
  if (verdict && !isOwn && play.steps[step]?.deck === verdict.result) return verdict.misplaced;
  if (task.nearest !== undefined && !isOwn) {
    const leftOut = play.misplaced.map((place) => play.steps.at(-1)?.cards[place]);
    return (
      play.steps[step]?.cards.flatMap((card, place) => (leftOut.includes(card) ? place : [])) ?? []
    );
  }
  return step === task.firstCount && !isOwn ? (task.obstacle?.places ?? []) : [];
}
