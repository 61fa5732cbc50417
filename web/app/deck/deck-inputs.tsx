import { SCRAMBLE_MAX_MOVES } from "../../api/deck-types.ts";
import type { InputFile } from "../../api/input-types.ts";
import { Button, Select } from "../shared/controls.tsx";
import { SourceChip } from "../shared/editor/source-chip.tsx";
import { SourceEditor } from "../shared/editor/source-editor.tsx";
import { counted } from "../shared/format.ts";
import { range } from "../shared/numbers.ts";
import { exactFile } from "../shared/source.ts";
import type { DeckModel } from "./deck-model.ts";
import { nameGoal } from "./goal/goal.ts";
import { GoalEditor } from "./goal/goal-editor.tsx";
import { NamedOrders } from "./goal/named-orders.tsx";
import { TIMES } from "./solving/limits.ts";
import type { Drawer } from "./work.ts";

const TYPED_DECK = "Typed deck";
const SIZES = range(1, 27).map((half) => [2 * half, `${2 * half}`] as const);

function deckDetail({ reader: { reading, refusal } }: DeckModel): string | undefined {
  const entries = reading.value?.entries;
  if (!entries || refusal.value) return undefined;
  return entries.length > 1 ? counted(entries.length, "deck") : `${entries[0]?.task?.size} cards`;
}

/** Names the deck and the goal in use, and opens the ways of changing them. */
export function DeckInputs({ model }: { model: DeckModel }) {
  const { part } = model;
  const { files, goal, answersFile, seconds } = part.work.value;
  const { drawer } = part.place.value;
  const close = () => part.move({ drawer: "none" });
  const opener = (name: Drawer) => ({
    editing: drawer === name,
    onToggle: () => part.move({ drawer: drawer === name ? "none" : name }),
  });

  return (
    <>
      <div class="row inputs">
        <SourceChip
          label="Deck"
          name={files.map(({ name }) => name).join(", ") || undefined}
          detail={deckDetail(model)}
          {...opener("deck")}
        />
        {answersFile ? (
          <SourceChip label="Answers" name={answersFile.name} {...opener("answers")} />
        ) : (
          <>
            {files.length > 0 && (
              <SourceChip label="Goal" name={nameGoal(goal)} {...opener("goal")} />
            )}
            <Button
              icon="dice"
              expanded={drawer === "scramble"}
              onClick={opener("scramble").onToggle}
            >
              Scramble
            </Button>
            <Select
              label="Time for a deck"
              value={seconds}
              options={TIMES}
              onChange={(seconds) => part.update({ seconds })}
            />
          </>
        )}
      </div>
      {drawer === "deck" && <DeckEditor model={model} onClose={close} />}
      {drawer === "goal" && <GoalEditor model={model} onClose={close} />}
      {drawer === "scramble" && <Scrambler model={model} />}
      {drawer === "answers" && answersFile && (
        <AnswersEditor model={model} file={answersFile} onClose={close} />
      )}
    </>
  );
}

/** Of several files, this edits the one that the selected deck came from. */
function DeckEditor({ model, onClose }: { model: DeckModel; onClose(): void }) {
  const { files } = model.part.work.value;
  const refusal =
    model.reader.refusal.value?.part === "deck" ? model.reader.refusal.value : undefined;
  const entry = refusal ? undefined : model.entry.value;
  const index = entry && entry.file < files.length ? entry.file : 0;
  const misread = (model.reader.reading.value?.entries ?? []).flatMap(
    ({ file, problem }) => (file === index && problem) || [],
  );
  return (
    <SourceEditor
      key={index}
      shell={model.shell}
      kind="deck"
      label="Decks"
      hint="One deck a line, top card first: the contest's letters (ABCDabcd is in order), cards (AS 10H 4♣) or numbers (1-8)."
      placeholder="CAcaDBdb"
      file={files[index]}
      typedName={TYPED_DECK}
      problems={refusal?.problems ?? misread}
      line={model.selected.value > 0 ? entry?.line : undefined}
      onChange={(file) => model.editFile(index, file)}
      onClose={onClose}
    >
      <NamedOrders
        runtime={model.shell.runtime}
        onChoose={(name) => model.chooseDeck(exactFile(name, name))}
      />
    </SourceEditor>
  );
}

function AnswersEditor(props: { model: DeckModel; file: InputFile; onClose(): void }) {
  const { model, file, onClose } = props;
  const { reading, refusal } = model.reader;
  const { decks = [], faults = [] } = reading.value?.judgement ?? {};
  const problems = refusal.value?.problems ?? [...decks.flatMap((deck) => deck.faults), ...faults];
  return (
    <SourceEditor
      shell={model.shell}
      kind="answers"
      label="Answers"
      hint="One answer a line, in the order of the decks: its moves, then their count."
      placeholder="SCF3"
      file={file}
      typedName="Typed answers"
      problems={problems.filter((problem) => problem.file === file.name)}
      line={model.entry.value?.verdict?.answerLine}
      onChange={(edited) => model.editAnswers(edited)}
      onClose={onClose}
    />
  );
}

function Scrambler({ model }: { model: DeckModel }) {
  const { part } = model;
  const { size, depth } = part.place.value.scramble;

  function onSubmit(event: Event) {
    event.preventDefault();
    model.scramble(size, depth === "" ? undefined : Number(depth));
  }

  return (
    <form class="panel row" aria-label="Scramble a deck" onSubmit={onSubmit}>
      <Select
        label="Cards"
        value={size}
        options={SIZES}
        onChange={(size) => part.move({ scramble: { size, depth } })}
      />
      <label class="field">
        <span>Moves deep</span>
        <input
          type="number"
          min={0}
          max={SCRAMBLE_MAX_MOVES}
          placeholder="any"
          value={depth}
          onInput={({ currentTarget }) =>
            part.move({ scramble: { size, depth: currentTarget.value } })
          }
        />
      </label>
      <Button look="primary">Deal</Button>
      <p class="soft">With no depth, every solvable order is equally likely.</p>
    </form>
  );
}
