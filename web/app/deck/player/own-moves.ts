// The user's own moves are one text, which typing and the buttons both change.
import type { Play } from "../../../api/deck-types.ts";
import type { DeckModel } from "../deck-model.ts";
import { type Course, playToSlip } from "./course.ts";

const FOLLOW_TO_THE_END = { follows: "own", ownStep: undefined } as const;

/** As an answer does, such as `SCF3`, after which no move may come. */
const ENDS_WITH_A_COUNT = /^[CSFIO\s,]*\d+\s*$/i;

/** Lettered moves run together, and others stand apart. */
function append(moves: string, move: string): string {
  const runsOn = /(^|\s)[CSFIO']+$/.test(moves) && /^[CSFIO]'?$/.test(move);
  return runsOn ? moves + move : `${moves.trimEnd()} ${move}`.trimStart();
}

const firstMoves = ({ steps }: Play, count: number) =>
  steps.slice(1, count + 1).reduce((moves, { move }) => append(moves, move?.text ?? ""), "");

function withMoves({ item }: DeckModel, { task }: Course, moves: string) {
  return { ownMoves: { ...item.work.value.ownMoves, [task.puzzle.deck]: moves } };
}

export const ownMovesOf = ({ item }: DeckModel, { task }: Course) =>
  item.work.value.ownMoves[task.puzzle.deck];

export function typeMoves(model: DeckModel, course: Course, moves: string): void {
  model.item.edit("Type moves", withMoves(model, course, moves), FOLLOW_TO_THE_END);
}

/** The move is made on the cards as they lie, so it follows the moves that brought them there. */
export function makeMove(model: DeckModel, course: Course, move: string): void {
  const { follows, ownStep } = model.item.place.value;
  const own = ownMovesOf(model, course);
  const isAtTheEnd = own !== undefined && follows === "own" && ownStep === undefined;
  if (isAtTheEnd && !course.slip && !ENDS_WITH_A_COUNT.test(own)) {
    model.item.edit("Move by hand", withMoves(model, course, append(own, move)), FOLLOW_TO_THE_END);
    return;
  }
  const moves = append(firstMoves(course.play, course.step), move);
  model.item.change("Move by hand", withMoves(model, course, moves), FOLLOW_TO_THE_END);
}

export function takeBackMove(model: DeckModel, course: Course): void {
  const { runtime } = model.shell;
  const { deck } = course.task.puzzle;
  runtime.attempt(async () => {
    const own = ownMovesOf(model, course) ?? "";
    const { play, slip } = await runtime.use("deckTools", (tools) =>
      playToSlip(tools, { deck }, own),
    );
    const moves = firstMoves(play, slip ? play.count : play.count - 1);
    model.item.edit("Take back a move", withMoves(model, course, moves), FOLLOW_TO_THE_END);
  });
}
