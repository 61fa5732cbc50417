import type { ComponentChildren } from "preact";
import { describeProblem } from "../../api/problem.ts";
import { Button, Notice, Panel, Stale, Warnings } from "../shared/controls.tsx";
import { RefusalNotice } from "../shared/editor/source-chip.tsx";
import { lazyView } from "../shared/lazy-view.tsx";
import { DeckEditor } from "./deck-inputs.tsx";
import type { DeckModel } from "./deck-model.ts";
import { useCourse } from "./player/course.ts";
import { Player } from "./player/player.tsx";
import { AnswerPanel } from "./solving/answer-panel.tsx";
import type { DeckLine, Task } from "./solving/reading.ts";

const GoalEditor = lazyView(async () => (await import("./goal/goal-editor.part.tsx")).GoalEditor);

interface Props {
  model: DeckModel;
  /** The row of inputs. */
  controls: ComponentChildren;
  /** The kind's own drawers, and what it offers while there is no deck. */
  children?: ComponentChildren;
  /** Stands above the selected deck. */
  overview?: ComponentChildren;
  /** Stands beside it, in place of the search's answer. */
  verdict?: ComponentChildren;
}

/** The frame of every deck kind's screen. */
export function DeckScreen({ model, controls, children, overview, verdict }: Props) {
  const { item, reader } = model;
  const { drawer } = item.place.value;
  const [reading, refusal, entry] = [reader.reading.value, reader.refusal.value, model.entry.value];
  return (
    <>
      <div class="row inputs">{controls}</div>
      {drawer === "deck" && <DeckEditor model={model} />}
      {drawer === "goal" && (
        <GoalEditor model={model} onClose={() => item.move({ drawer: "none" })} />
      )}
      {children}
      {refusal && refusal.part !== drawer && (
        <RefusalNotice
          problems={refusal.problems}
          onEdit={() => item.move({ drawer: refusal.part })}
        >
          {refusal.part === "goal" && (
            <Button onClick={() => model.clearGoal()}>Clear the goal</Button>
          )}
        </RefusalNotice>
      )}
      {!refusal && <Warnings warnings={reading?.warnings ?? []} />}
      {entry && (
        <Stale when={reader.isStale.value}>
          {overview}
          {entry.detour && <DetourNotice model={model} detour={entry.detour} />}
          {entry.task ? (
            <OneDeck model={model} entry={entry} task={entry.detour ?? entry.task}>
              {verdict}
            </OneDeck>
          ) : (
            <NotADeck model={model} entry={entry} />
          )}
        </Stale>
      )}
    </>
  );
}

interface DeckProps {
  model: DeckModel;
  entry: DeckLine;
}

function OneDeck(props: DeckProps & { task: Task; children: ComponentChildren }) {
  const { model, entry, task } = props;
  const verdict = entry.detour ? undefined : entry.verdict;
  const course = useCourse(model, task, verdict);
  if (!course) return null;
  return (
    <Player model={model} course={course} verdict={verdict}>
      {verdict ? props.children : <AnswerPanel model={model} task={task} course={course} />}
    </Player>
  );
}

function DetourNotice({ model, detour: { first } }: { model: DeckModel; detour: Task }) {
  const back = <Button onClick={() => model.solveFrom()}>Solve from the start</Button>;
  return (
    <Notice tone="note" action={back}>
      {first ? (
        <p>
          The answer starts with your own moves: <b>{first}</b>
        </p>
      ) : (
        <p>This is the deck as your moves left it. Your input has not changed.</p>
      )}
    </Notice>
  );
}

function NotADeck({ model, entry: { problem } }: DeckProps) {
  const correct = <Button onClick={() => model.item.move({ drawer: "deck" })}>Correct it</Button>;
  return (
    <Panel title="Answer" action={correct}>
      <div role="status">
        <p class="headline wrong">Not a deck</p>
        <p>{problem && describeProblem(problem)}</p>
      </div>
    </Panel>
  );
}
