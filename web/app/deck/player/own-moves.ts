// The user's own moves are one text, which typing and the buttons both change.
import type { MoveEdit } from "../../../api/deck-types.ts";
import type { DeckModel } from "../deck-model.ts";
import { type Course, movesBetween } from "./course.ts";

function withMoves({ item }: DeckModel, { task }: Course, moves: string) {
  return { ownMoves: { ...item.work.value.ownMoves, [task.puzzle.deck]: moves } };
}

export const ownMovesOf = ({ item }: DeckModel, { task }: Course) =>
  item.work.value.ownMoves[task.puzzle.deck];

export function typeMoves(model: DeckModel, course: Course, moves: string): void {
  model.item.edit("Type moves", withMoves(model, course, moves), {
    follows: "own",
    ownStep: undefined,
  });
}

/** Where the user stands in their own moves, which a press may have changed since the last drawing. */
function ownPlace(model: DeckModel, course: Course) {
  const { follows, ownStep } = model.item.place.value;
  const text = ownMovesOf(model, course) ?? "";
  return { text, isFollowed: follows === "own" && text !== "", at: ownStep };
}

/** The move is made on the cards as they lie, if that can be done with no loss of typed text. */
export function makeMove(model: DeckModel, course: Course, move: string): void {
  press(model, course, "Move by hand", () => {
    const { text, isFollowed, at } = ownPlace(model, course);
    if (isFollowed)
      return { text, edit: { at, insert: move }, ownStep: at === undefined ? at : at + 1 };
    const { play, step, task, isOwn } = course;
    const leadsHere = !isOwn && (text === "" || (task.firstCount > 0 && step >= task.firstCount));
    if (!leadsHere) return { text, edit: { insert: move } };
    const from = text === "" ? 0 : task.firstCount;
    const insert = `${movesBetween(play, from, step)} ${move}`;
    return { text, edit: { at: from, insert }, ownStep: text === "" ? undefined : step + 1 };
  });
}

export function takeBackMove(model: DeckModel, course: Course): void {
  press(model, course, "Take back a move", () => {
    const { text, at } = ownPlace(model, course);
    if (at === undefined) return { text, edit: { at: -1, remove: 1 } };
    return { text, edit: { at: at - 1, remove: Math.min(at, 1) }, ownStep: Math.max(0, at - 1) };
  });
}

interface Press {
  text: string;
  edit: MoveEdit;
  /** The step to show then; by default the last. */
  ownStep?: number | undefined;
}

/** Presses can come faster than the text is changed, so each is planned once the last is done. */
function press(model: DeckModel, course: Course, label: string, plan: () => Press) {
  const { runtime } = model.shell;
  runtime.attemptInTurn(async () => {
    const { text, edit, ownStep } = plan();
    const moves = await runtime.use("deckTools", (tools) =>
      tools.call("editMoves", { deck: course.task.puzzle.deck }, text, edit),
    );
    model.item.edit(label, withMoves(model, course, moves), { follows: "own", ownStep });
  });
}
