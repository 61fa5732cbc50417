import { describeProblem } from "../../api/problem.ts";
import type { Runtime } from "../shared/runtime.ts";
import { asProblem } from "../shared/source.ts";
import { type Findings, withProgress } from "./solving/findings.ts";
import type { Task } from "./solving/reading.ts";

/** Why a link's answer is not the one on show. */
export interface LinkNote {
  tone: "error" | "note";
  text: string;
}

/** A link's answer is believed once it has been replayed; that it is shortest, never. */
export async function takeLinkedMoves(
  runtime: Runtime,
  findings: Findings,
  { key, puzzle }: Task,
  linked: string,
): Promise<LinkNote | undefined> {
  const labelled = { ...puzzle, labels: { moves: "The link's answer" } };
  const play = await runtime
    .use("deckTools", (tools) => tools.call("play", labelled, linked))
    .catch(asProblem);
  if ("cause" in play) return { tone: "error", text: `${describeProblem(play)}. It was left out.` };

  const { moves, answer } = play;
  if (answer === null)
    return { tone: "note", text: "The link's answer was left out: its moves do not solve it." };
  const progress = { moves, answer, optimal: false, lowerBound: 0, seconds: 0 };
  findings.change(key, (finding) => ({
    ...withProgress(finding, progress, finding.seconds),
    isSettled: finding.isSettled || finding.moves === null,
  }));
  const isBeaten = (findings.of(key).moves ?? moves).length < moves.length;
  return isBeaten
    ? { tone: "note", text: "You have a shorter answer than the link's, so yours is shown." }
    : undefined;
}
