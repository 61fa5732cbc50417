// The controls that the deck kinds share.
import { Select } from "../shared/controls.tsx";
import { drawerOf } from "../shared/editor/drawers.ts";
import { SourceChip } from "../shared/editor/source-chip.tsx";
import { SourceEditor } from "../shared/editor/source-editor.tsx";
import { counted } from "../shared/format.ts";
import { exactFile } from "../shared/source.ts";
import type { DeckModel } from "./deck-model.ts";
import { nameGoal } from "./goal/goal.ts";
import { NamedOrders } from "./goal/named-orders.tsx";
import { TIMES } from "./solving/limits.ts";

const DECKS_HINT =
  "One deck a line, top card first: the contest's letters (ABCDabcd is in order), cards (AS 10H 4♣) or numbers (1-8).";
const PACK_HINT =
  "Top card first: cards (AS 10H 4♣ joker), runs (AS-KS), numbers (1-52) or a named order (new-deck).";

function deckDetail({ reader: { reading, refusal } }: DeckModel): string | undefined {
  const entries = reading.value?.entries;
  if (!entries || refusal.value) return undefined;
  return entries.length > 1 ? counted(entries.length, "deck") : `${entries[0]?.task?.size} cards`;
}

export function DeckChip({ model }: { model: DeckModel }) {
  const names = model.item.work.value.files.map(({ name }) => name).join(", ");
  return (
    <SourceChip
      label="Deck"
      name={names || undefined}
      detail={deckDetail(model)}
      drawer={drawerOf(model.item, "deck")}
    />
  );
}

export function GoalChip({ model }: { model: DeckModel }) {
  const { item, reader } = model;
  const { files, goal: typed } = item.work.value;
  const goal = reader.refusal.value ? typed : model.goal.value;
  if (files.length === 0) return null;
  return <SourceChip label="Goal" name={nameGoal(goal)} drawer={drawerOf(item, "goal")} />;
}

export function TimeChoice({ model: { item } }: { model: DeckModel }) {
  return (
    <Select
      label="Time for a deck"
      value={item.settings.value.seconds}
      options={TIMES}
      onChange={(seconds) => {
        item.keep();
        item.choose({ seconds });
      }}
    />
  );
}

/** Of several files, this edits the one that the selected deck came from. */
export function DeckEditor({ model }: { model: DeckModel }) {
  const { files } = model.item.work.value;
  const refusal =
    model.reader.refusal.value?.part === "deck" ? model.reader.refusal.value : undefined;
  const entry = refusal ? undefined : model.entry.value;
  const index = entry && entry.file < files.length ? entry.file : 0;
  const isRoutine = model.item.kind.value === "routine";
  const misread = (model.reader.reading.value?.entries ?? []).flatMap(
    ({ file, problem }) => (file === index && problem) || [],
  );
  return (
    <SourceEditor
      key={index}
      model={model}
      kind="deck"
      label="Decks"
      hint={isRoutine ? PACK_HINT : DECKS_HINT}
      placeholder={isRoutine ? "AS-KS AH-KH KD-AD KC-AC" : "CAcaDBdb"}
      file={files[index]}
      typedName="Typed deck"
      problems={refusal?.problems ?? misread}
      line={model.selected.value > 0 ? entry?.line : undefined}
      onChange={(file) => model.editFile(index, file)}
      onClose={drawerOf(model.item, "deck").close}
    >
      <NamedOrders
        runtime={model.shell.runtime}
        onChoose={(name) => model.replace(`Choose ${name}`, { files: [exactFile(name, name)] })}
      />
    </SourceEditor>
  );
}
