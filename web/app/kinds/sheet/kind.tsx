import type { InputFile } from "../../../api/input-types.ts";
import { describeProblem } from "../../../api/problem.ts";
import { randomSeed } from "../../../api/seed.ts";
import { Button, Notice, Warnings } from "../../shared/controls.tsx";
import { drawerOf } from "../../shared/editor/drawers.ts";
import { SourceChip } from "../../shared/editor/source-chip.tsx";
import { SourceEditor } from "../../shared/editor/source-editor.tsx";
import { counted } from "../../shared/format.ts";
import { WORDS_FAMILY } from "../../words/family.ts";
import { Games } from "../../words/game/games.tsx";
import { sizeText } from "../../words/inputs/size-field.tsx";
import type { WordsModel } from "../../words/words-model.ts";
import { Outcome } from "../../words/words-screen.tsx";
import { wordsStart } from "../../words/work.ts";
import { areAll, type Kind } from "../kind.ts";
import { MakerPanel } from "./maker-panel.tsx";
import { makingOf, useMaking, withOptions } from "./making.ts";

/** A word search that is made from a list, to print or send. */
export const SHEET: Kind<WordsModel> = {
  noun: "Sheet",
  family: WORDS_FAMILY,
  blank: wordsStart(
    "sheet",
    { inputs: {}, making: { options: { seed: randomSeed() } } },
    { drawer: "words" },
  ),
  wayIn: { name: "Make a word search", about: "From your own list, with a key" },
  isCompletedBy: (model, arrivals) => !makingOf(model).list && areAll(arrivals, "words"),
  screen: (model) => <SheetScreen model={model} />,
};

function SheetScreen({ model }: { model: WordsModel }) {
  const { item } = model;
  const { list, options, outcome } = makingOf(model);
  const editor = drawerOf(item, "words");
  const count = model.summary.value?.wordCount;
  useMaking(model);

  const editList = (edited: InputFile | undefined) =>
    item.edit("Edit the word list", {
      making: { list: edited, options: { ...options, list: undefined } },
      ...(!edited && { inputs: {} }),
    });

  return (
    <>
      <div class="row inputs">
        <SourceChip
          label="Word list"
          name={list?.name}
          detail={count ? counted(count, "word") : undefined}
          drawer={editor}
        />
      </div>
      {editor.isOpen && (
        <SourceEditor
          model={model}
          kind="words"
          label="Word list"
          hint="The words to hide, one a line or parted by commas."
          placeholder="otter, heron, badger"
          file={list}
          typedName="Typed words"
          problems={
            outcome && "problem" in outcome && !outcome.sizeThatFits ? [outcome.problem] : []
          }
          onChange={editList}
          onClose={editor.close}
        />
      )}
      {list && <MakerPanel model={model} />}
      <Remarks model={model} />
      <Outcome model={model}>{(result) => <Games model={model} result={result} />}</Outcome>
    </>
  );
}

function Remarks({ model }: { model: WordsModel }) {
  const { outcome } = makingOf(model);
  if (!outcome) return null;
  if ("warnings" in outcome) return <Warnings warnings={outcome.warnings} />;
  const { problem, sizeThatFits: size } = outcome;
  const accept = () => model.item.change("Change the size", withOptions(model, { size }));
  return (
    <Notice tone="error" action={size && <Button onClick={accept}>Use {sizeText(size)}</Button>}>
      <p>{describeProblem(problem)}</p>
      {model.inputs.value.games && <p>The grid below is the earlier one.</p>}
    </Notice>
  );
}
