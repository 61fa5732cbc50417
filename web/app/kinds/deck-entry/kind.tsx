import type { InputFile } from "../../../api/input-types.ts";
import { DeckChip } from "../../deck/deck-inputs.tsx";
import type { DeckModel } from "../../deck/deck-model.ts";
import { DeckScreen } from "../../deck/deck-screen.tsx";
import { DECK_FAMILY, lacksDecks } from "../../deck/family.ts";
import { readInputs } from "../../deck/solving/reading.ts";
import { deckStart } from "../../deck/work.ts";
import { Notice } from "../../shared/controls.tsx";
import { drawerOf } from "../../shared/editor/drawers.ts";
import { SourceChip } from "../../shared/editor/source-chip.tsx";
import { SourceEditor } from "../../shared/editor/source-editor.tsx";
import { lazyView } from "../../shared/lazy-view.tsx";
import { areAll, filesOf, type Kind } from "../kind.ts";

const panels = () => import("./deck-judgement.part.tsx");
const JudgementPanel = lazyView(async () => (await panels()).JudgementPanel);
const VerdictPanel = lazyView(async () => (await panels()).VerdictPanel);

/** A contest entry's answers, judged against their decks. */
export const DECK_ENTRY: Kind<DeckModel> = {
  noun: "Deck entry",
  family: DECK_FAMILY,
  blank: deckStart("deck-entry", {}),
  wayIn: { name: "Judge a deck entry", about: "Its answers, against deck.txt" },
  isCompletedBy: (model, arrivals) => lacksDecks(model) || areAll(arrivals, "answers"),

  /** A new round's answers may come ahead of its decks, and then solve more of those. */
  async passOn(model, arrivals) {
    const { work, undo } = model.item.state.value;
    const file = work.answersFile;
    if (!file || !areAll(arrivals, "deck")) return [];
    const [here, there] = await Promise.all(
      [work.files, filesOf(arrivals, "deck")].map((files) => countSolved(model, files)),
    );
    if ((there ?? 0) <= (here ?? 0)) return [];
    if (undo[0]?.work.files === work.files) model.item.travel("undo");
    return [{ file, kind: "answers" }];
  },

  screen(model) {
    const { answersFile } = model.item.work.value;
    const answers = drawerOf(model.item, "answers");
    const verdict = model.entry.value?.verdict;
    const controls = (
      <>
        <DeckChip model={model} />
        <SourceChip label="Answers" name={answersFile?.name} drawer={answers} />
      </>
    );
    return (
      <DeckScreen
        model={model}
        controls={controls}
        overview={<JudgementPanel model={model} />}
        verdict={verdict && <VerdictPanel model={model} verdict={verdict} />}
      >
        {answers.isOpen && <AnswersEditor model={model} onClose={answers.close} />}
        <WhatIsLacking model={model} />
      </DeckScreen>
    );
  },
};

async function countSolved({ item, shell }: DeckModel, files: InputFile[]): Promise<number> {
  const inputs = { ...item.work.value, files };
  const read = await shell.runtime.use("deckTools", (tools) => readInputs(tools, inputs));
  const verdicts = ("judgement" in read && read.judgement?.decks) || [];
  return verdicts.filter(({ size, inPlace }) => size > 0 && inPlace === size).length;
}

function WhatIsLacking({ model }: { model: DeckModel }) {
  const { answersFile } = model.item.work.value;
  if (answersFile && !lacksDecks(model)) return null;
  return (
    <Notice tone="note">
      <p>
        {answersFile
          ? `To judge ${answersFile.name}, drop or type the decks that it answers.`
          : `Drop, open or type ${lacksDecks(model) ? "the decks and " : ""}the entry’s answers.`}
      </p>
    </Notice>
  );
}

function AnswersEditor({ model, onClose }: { model: DeckModel; onClose(): void }) {
  const file = model.item.work.value.answersFile;
  const { reading, refusal } = model.reader;
  const { decks = [], faults = [] } = reading.value?.judgement ?? {};
  const problems = refusal.value?.problems ?? [...decks.flatMap((deck) => deck.faults), ...faults];
  return (
    <SourceEditor
      model={model}
      kind="answers"
      label="Answers"
      hint="One answer a line, in the order of the decks: its moves, then their count."
      placeholder="SCF3"
      file={file}
      typedName="Typed answers"
      problems={problems.filter((problem) => problem.file === file?.name)}
      line={model.entry.value?.verdict?.answerLine}
      onChange={(answersFile) => model.item.edit("Edit the answers", { answersFile })}
      onClose={onClose}
    />
  );
}
