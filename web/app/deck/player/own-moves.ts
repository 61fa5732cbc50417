// The user's own moves are one text, which typing and the buttons both change.
import type { MoveEdit } from "../../../api/deck-types.ts";
import type { DeckModel } from "../deck-model.ts";
import type { Course } from "./course.ts";

const FOLLOW_TO_THE_END = { follows: "own", ownStep: undefined } as const;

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
  press(model, course, "Move by hand", () => {
    const { follows, ownStep } = model.item.place.value;
    const own = follows === "own" ? ownMovesOf(model, course) : undefined;
    if (own !== undefined && ownStep === undefined) return [own, { insert: move }];
    // Later moves give way, so Undo must be able to bring them back.
    model.item.endRun();
    const { play, step } = course;
    return [own ?? play.moves, { at: step, remove: play.count - step, insert: move }];
  });
}

export function takeBackMove(model: DeckModel, course: Course): void {
  const last = { at: -1, remove: 1 };
  press(model, course, "Take back a move", () => [ownMovesOf(model, course) ?? "", last]);
}

/** Presses can come faster than the text is changed, so each is planned once the last is done. */
function press(model: DeckModel, course: Course, label: string, plan: () => [string, MoveEdit]) {
  const { runtime } = model.shell;
  runtime.attemptInTurn(async () => {
    const [text, edit] = plan();
    const moves = await runtime.use("deckTools", (tools) =>
      tools.call("editMoves", { deck: course.task.puzzle.deck }, text, edit),
    );
    model.item.edit(label, withMoves(model, course, moves), FOLLOW_TO_THE_END);
  });
}
