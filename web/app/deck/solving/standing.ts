// Where a deck stands, in words.
import type { Verdict } from "../../../api/deck-types.ts";
import { number } from "../../shared/format.ts";
import type { Finding } from "../work.ts";
import type { Task } from "./reading.ts";

export const problemOf = (task: Task, finding: Finding) =>
  task.misfit ?? task.obstacle?.problem ?? finding.problem;

/** Whether a search is still owed to it. */
export const isUnfinished = (task: Task, finding: Finding) =>
  !problemOf(task, finding) && (finding.moves === null || !finding.isSettled);

export function describeStanding(task: Task, finding: Finding): string {
  const { moves, optimal, lowerBound, isSettled } = finding;
  if (task.misfit) return "Does not fit the goal";
  if (problemOf(task, finding)) return "No solution";
  if (moves === null && !isSettled) return "Not solved yet";
  if (moves === null)
    return task.puzzle.using?.includes("A") ? "No short routine" : "No answer yet";
  if (task.nearest !== undefined) return "Nearest order";
  if (optimal) return "Shortest possible";
  return lowerBound > 0
    ? `Best found; at least ${number(lowerBound)}`
    : "Checked; may not be shortest";
}

const FAULTS: Record<string, string> = {
  "no-answer": "No answer",
  "not-a-move": "Cannot be read",
  "not-in-order": "Not in order",
  "no-move-count": "No count",
  "wrong-move-count": "Wrong count",
};

export function describeVerdict({ faults, isDeckBad }: Verdict): string {
  if (isDeckBad) return "The deck is at fault";
  return faults.map(({ code }) => FAULTS[code] ?? "Wrong").join("; ") || "Right";
}
