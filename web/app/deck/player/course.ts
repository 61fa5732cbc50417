// The sequence of moves that the player follows: an answer, or the user's own.
import type { DeckPuzzle, Play, Verdict } from "../../../api/deck-types.ts";
import type { Problem } from "../../../api/problem.ts";
import type { Remote } from "../../../worker/remote.ts";
import { number } from "../../shared/format.ts";
import { useAnswer } from "../../shared/hooks.ts";
import { asProblem } from "../../shared/source.ts";
import type { DeckModel } from "../deck-model.ts";
import type { Task } from "../solving/reading.ts";

type Slip = Pick<Problem, "cause">;

export interface Course {
  task: Task;
  play: Play;
  isOwn: boolean;
  /** Whether a shorter answer has been found since this one began to play. */
  isOutdone: boolean;
  /** What is wrong with the user's moves, which are played only that far. */
  slip: Slip | undefined;
  /** How many of the moves are made. */
  step: number;
  goTo(step: number): void;
}

/** A slip of the finger can ask for a hundred thousand repeats, and each step is drawn. */
const MOST_OWN_MOVES = 5000;
const TOO_MANY = `the table plays at most ${number(MOST_OWN_MOVES)} moves`;

/** Plays as much of the user's `moves` as comes before their first mistake. */
async function playToSlip(tools: Remote<"deckTools">, puzzle: DeckPuzzle, moves: string) {
  let slip: Slip | undefined;
  for (let text = moves; ; ) {
    const tried = await tools.call("play", puzzle, text, { withSteps: false }).catch(asProblem);
    if (!("cause" in tried) && tried.count <= MOST_OWN_MOVES)
      return { play: await tools.call("play", puzzle, text), slip };
    const { cause, column } = "cause" in tried ? tried : { cause: TOO_MANY, column: text.length };
    if (text === "") throw new Error(cause);
    slip ??= { cause };
    text = text.slice(0, Math.max(0, Math.min(column, text.length) - 1));
  }
}

/** The moves from one step to another, as they could be typed. */
export const movesBetween = ({ steps }: Play, from: number, to: number) =>
  steps
    .slice(from + 1, to + 1)
    .map(({ move }) => move?.text)
    .join(" ");

/** A deck that does not fit the goal can still be drawn. */
export const playablePuzzle = ({ puzzle, misfit }: Task): DeckPuzzle =>
  misfit ? { deck: puzzle.deck } : puzzle;

/** Until a new course has been played through, this gives the one before. */
export function useCourse(
  model: DeckModel,
  task: Task,
  verdict: Verdict | undefined,
): Course | undefined {
  const { item, findings, shell } = model;
  const { follows, watched, ownStep } = item.place.value;
  const own = follows === "own" ? item.work.value.ownMoves[task.puzzle.deck] : undefined;
  const best = (verdict ?? findings.of(task.key)).moves ?? (task.misfit ? "" : task.first);
  const key = verdict ? `${task.key}|${best}` : task.key;
  const watching = watched?.key === key ? watched : undefined;
  const moves = own ?? (watching && watching.step > task.firstCount ? watching.moves : best);
  const isOwn = own !== undefined;
  const puzzle = playablePuzzle(task);

  const played = useAnswer(
    async () => {
      const result = await shell.runtime.use("deckTools", async (tools) =>
        isOwn
          ? playToSlip(tools, puzzle, moves)
          : { play: await tools.call("play", puzzle, moves), slip: undefined },
      );
      return { ...result, task, isOwn };
    },
    [task, moves, isOwn],
    shell.runtime.report,
  );
  if (!played) return undefined;

  const { play } = played;
  // An entry is judged by where it ends, so it opens there. An answer opens after the user's moves.
  const wanted = played.isOwn
    ? ownStep
    : (watching?.step ?? (verdict ? undefined : task.firstCount));
  return {
    ...played,
    isOutdone:
      !played.isOwn && play.count !== ((verdict ?? findings.of(task.key)).count ?? task.firstCount),
    step: Math.min(wanted ?? play.count, play.count),
    goTo(step) {
      if (played.isOwn) item.move({ ownStep: step < play.count ? step : undefined });
      else item.move({ watched: { key, moves: play.moves, step } });
    },
  };
}
