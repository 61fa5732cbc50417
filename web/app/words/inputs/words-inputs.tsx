// The grids and the list in use, and their editors.
import type { InputFile } from "../../../api/input-types.ts";
import { isDoubt } from "../../../api/words-types.ts";
import { pictureFormatOf } from "../../../picture/format.ts";
import { Button } from "../../shared/controls.tsx";
import { drawerOf } from "../../shared/editor/drawers.ts";
import { RefusalNotice, SourceChip } from "../../shared/editor/source-chip.tsx";
import { SourceEditor } from "../../shared/editor/source-editor.tsx";
import { counted } from "../../shared/format.ts";
import { WORDS_FAMILY } from "../family.ts";
import type { Slot } from "../searcher.ts";
import type { WordsModel } from "../words-model.ts";
import { type BuiltInList, LIST_NAMES } from "./built-in-lists.ts";
import { TwoReadings } from "./two-readings.tsx";

interface Props {
  model: WordsModel;
}

export function GridsChip({ model }: Props) {
  const summary = model.summary.value;
  const count = summary?.games.points.length ?? 1;
  const noun = summary?.rules.kind === "contest" ? "game" : "grid";
  return (
    <SourceChip
      label="Grids"
      name={model.inputs.value.games?.name}
      detail={count > 1 ? counted(count, noun) : undefined}
      drawer={drawerOf(model.item, "games")}
    />
  );
}

/** That of the last search, until the next has said which it takes. */
function builtInOf({ inputs, search }: WordsModel): BuiltInList | undefined {
  const { builtIn, words } = inputs.value;
  return builtIn ?? (words ? undefined : search.result.value?.builtIn);
}

export function ListChip({ model }: Props) {
  const [summary, builtIn] = [model.summary.value, builtInOf(model)];
  const own = summary?.list === "own" ? "With the grid" : model.inputs.value.words?.name;
  return (
    <SourceChip
      label="Word list"
      name={builtIn ? LIST_NAMES[builtIn] : own}
      detail={summary && counted(summary.wordCount, "word")}
      drawer={drawerOf(model.item, "words")}
    />
  );
}

/** With none, the user's own list is used again. */
export function chooseBuiltIn(model: WordsModel, builtIn: BuiltInList | undefined): void {
  const name = builtIn ? LIST_NAMES[builtIn] : model.inputs.value.words?.name;
  model.change(`Use the list “${name}”`, { builtIn });
}

/** A picture is a puzzle of its own, unless this one has no grid. */
function changeGames(model: WordsModel, file: InputFile | undefined): void {
  if (file && pictureFormatOf(file)) model.shell.take([{ file, kind: "puzzle" }]);
  else model.editGames(file);
}

function changeWords(model: WordsModel, file: InputFile | undefined): void {
  const isPictured = file && pictureFormatOf(file) && model.item.kind.peek() === "word-search";
  if (isPictured) WORDS_FAMILY.receive(model, [{ file, kind: "words" }]);
  else model.editWords(file);
}

/** Whichever is open and, for an input that was refused, the way to its editor. */
export function Editors({ model }: Props) {
  const { item } = model;
  const { drawer } = item.place.value;
  const { games, words, builtIn } = model.inputs.value;
  const refused = model.search.refusal.value;
  const doubt = refused && isDoubt(refused.problem) ? refused.problem : undefined;
  const refusal = doubt ? undefined : refused;
  const editorOf = (slot: Slot) => ({
    model,
    kind: slot,
    file: model.inputs.value[slot],
    problems: refusal?.slot === slot ? [refusal.problem] : [],
    onClose: drawerOf(item, slot).close,
  });
  const isSetAside = Boolean(builtIn && words);
  const listHint =
    model.summary.value?.list === "own"
      ? `The list in use is in ${games?.name}, with the grid. Words typed here are used instead.`
      : isSetAside
        ? "A built-in list is in use. These words are kept for when you want them again."
        : "Type your own words, one a line or parted by commas, or choose a built-in list.";

  return (
    <>
      {drawer === "games" && (
        <SourceEditor
          {...editorOf("games")}
          label="Grids"
          hint="One row of letters a line, with a dot for a hole; its words may follow. Or 25 letters a line for 5×5 games."
          placeholder={"CARDS\nHOUSE\nELDER\nSTAIR\nSPEND"}
          typedName="Typed grid"
          onChange={(games) => changeGames(model, games)}
        />
      )}
      {drawer === "words" && (
        <SourceEditor
          {...editorOf("words")}
          label="Word list"
          hint={listHint}
          placeholder="card, house, stair"
          typedName="Typed words"
          onChange={(words) => changeWords(model, words)}
        >
          {isSetAside && (
            <Button onClick={() => chooseBuiltIn(model, undefined)}>Use these words</Button>
          )}
          {(["short", "full"] as const).map((list) => (
            <Button
              key={list}
              disabled={builtInOf(model) === list}
              onClick={() => chooseBuiltIn(model, list)}
            >
              {LIST_NAMES[list]}
            </Button>
          ))}
        </SourceEditor>
      )}
      {doubt && <TwoReadings model={model} doubt={doubt} />}
      {refusal && refusal.slot !== drawer && (
        <RefusalNotice problems={[refusal.problem]} onEdit={drawerOf(item, refusal.slot).open} />
      )}
    </>
  );
}
