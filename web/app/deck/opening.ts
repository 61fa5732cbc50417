// What new decks change in the work. No goal passes to them unannounced.
import type { InputFile } from "../../api/input-types.ts";
import type { Arrival } from "../items/puzzle.ts";
import { exactFile } from "../shared/source.ts";
import type { Setting } from "./link.ts";
import type { Reading } from "./solving/reading.ts";
import { CONTEST_GOAL, type DeckWork, isContestGoal, type Origin } from "./work.ts";

export const filesOfKind = (arrivals: Arrival[], wanted: Arrival["kind"]) =>
  arrivals.filter(({ kind }) => kind === wanted).map(({ file }) => file);

/** Files start from the contest's goal, unless the user has just set another for them. */
export function withFiles(
  work: DeckWork,
  reading: Reading | undefined,
  { decks, answers }: { decks: InputFile[]; answers: InputFile | undefined },
): Partial<DeckWork> {
  const answersFile = answers ?? (isAwaitingDecks(reading) ? work.answersFile : undefined);
  const keepsGoal = work.files.length === 0 && work.goalFrom === "user" && !answersFile;
  return {
    ...(decks.length > 0 && { files: decks, filesFrom: "user" }),
    ...(!keepsGoal && setGoalAside(work)),
    answersFile,
  };
}

export function withSetting(name: string, from: Origin, setting: Setting): Partial<DeckWork> {
  return {
    files: [exactFile(name, setting.decks)],
    filesFrom: from,
    goal: { ...CONTEST_GOAL, ...setting.goal },
    goalFrom: from,
    goalAside: undefined,
    answersFile: undefined,
    linkedMoves: setting.answer,
    arrivingMoves: setting.ownMoves,
  };
}

export function withScramble(work: DeckWork, deck: string): Partial<DeckWork> {
  const files = [exactFile("Scrambled deck", deck)];
  return { files, filesFrom: "sample", answersFile: undefined, ...setGoalAside(work) };
}

/** Answers that solve none of the decks on show came ahead of their own. */
function isAwaitingDecks(reading: Reading | undefined): boolean {
  const verdicts = reading?.judgement?.decks ?? [];
  return !verdicts.some(({ size, inPlace }) => size > 0 && inPlace === size);
}

function setGoalAside({ goal, goalFrom }: DeckWork): Partial<DeckWork> {
  const isOwn = goalFrom === "user" && !isContestGoal(goal);
  return { goal: CONTEST_GOAL, goalFrom: "user", goalAside: isOwn ? goal : undefined };
}
