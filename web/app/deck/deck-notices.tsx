import { Button, Notice, Warnings } from "../shared/controls.tsx";
import { RefusalNotice } from "../shared/editor/source-chip.tsx";
import type { DeckModel } from "./deck-model.ts";
import { nameGoal } from "./goal/goal.ts";
import { CONTEST_GOAL, isContestGoal } from "./work.ts";

/** What the user should know about the inputs before trusting the result. */
export function DeckNotices({ model }: { model: DeckModel }) {
  const { part } = model;
  const { files, filesFrom, goal, goalFrom, goalAside, answersFile } = part.work.value;
  const refusal = model.reader.refusal.value;
  const linkNote = model.reader.linkNote.value;
  const isGoalBorrowed = goalFrom !== "user" && filesFrom === "user" && !isContestGoal(goal);
  const resetGoal = <Button onClick={() => model.setGoal(CONTEST_GOAL)}>Back to in order</Button>;
  return (
    <>
      {refusal && refusal.part !== part.place.value.drawer && (
        <RefusalNotice
          problems={refusal.problems}
          onEdit={() => part.move({ drawer: refusal.part })}
        >
          {refusal.part === "goal" && resetGoal}
        </RefusalNotice>
      )}
      {isGoalBorrowed && !refusal && (
        <Notice tone="note" action={resetGoal}>
          <p>
            The goal is still the {goalFrom}'s: {nameGoal(goal)}.
          </p>
        </Notice>
      )}
      {goalAside && !answersFile && (
        <Notice
          tone="note"
          action={<Button onClick={() => model.setGoal(goalAside)}>Use it again</Button>}
        >
          <p>Your goal was set aside for the new deck: {nameGoal(goalAside)}.</p>
        </Notice>
      )}
      {answersFile && files.length === 0 && (
        <Notice tone="note">
          <p>To judge {answersFile.name}, drop or type the decks that it answers.</p>
        </Notice>
      )}
      {linkNote && (
        <Notice tone={linkNote.tone}>
          <p>{linkNote.text}</p>
        </Notice>
      )}
      {!refusal && <Warnings warnings={model.reader.reading.value?.warnings ?? []} />}
    </>
  );
}
