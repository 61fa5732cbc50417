import { useState } from "preact/hooks";
import { MAX_SCRAMBLE_MOVES } from "../../api/deck-types.ts";
import { Button, Select } from "../shared/controls.tsx";
import { counted } from "../shared/format.ts";
import { range } from "../shared/numbers.ts";
import { RefusalNotice, SourceChip } from "../shared/source-chip.tsx";
import { SourceEditor } from "../shared/source-editor.tsx";
import type { DeckModel } from "./deck-model.ts";
import { TARGET } from "./puzzle.ts";

type Drawer = "deck" | "target" | "scramble" | null;

const SIZES = range(1, 27).map((half) => [2 * half, `${2 * half}`] as const);

/** Names the deck and the target in use, and opens the ways of changing them. */
export function DeckInputs({ model }: { model: DeckModel }) {
  const { file, refusal, entries, target, targetFile, targetRefusal, selected, loading } =
    model.state;
  const [drawer, setDrawer] = useState<Drawer>(file || loading ? null : "deck");
  const toggle = (name: Drawer) => () => setDrawer(drawer === name ? null : name);
  const close = () => setDrawer(null);
  const size = entries[selected]?.deck?.length;
  const dismiss = () => model.dismissRefusals();
  const misread = entries.flatMap(({ deck, problem }) => (deck ? [] : (problem ?? [])));

  return (
    <>
      <div class="row inputs">
        <SourceChip
          label="Deck"
          name={file?.name}
          detail={entries.length > 1 ? counted(entries.length, "deck") : file && `${size} cards`}
          editing={drawer === "deck"}
          onToggle={toggle("deck")}
        />
        {file && (
          <SourceChip
            label="Target"
            name={target || "In order"}
            editing={drawer === "target"}
            onToggle={toggle("target")}
          />
        )}
        <Button icon="dice" expanded={drawer === "scramble"} onClick={toggle("scramble")}>
          Scramble
        </Button>
      </div>
      {drawer === "deck" ? (
        <SourceEditor
          runtime={model.runtime}
          label="Decks"
          hint="One deck a line, top card first. In order, eight cards read ABCDabcd."
          placeholder="CAcaDBdb"
          file={refusal?.file ?? file}
          typedName="Typed deck"
          problems={refusal?.problems ?? misread}
          onChange={(edited) => model.open([edited])}
          onClose={close}
        />
      ) : (
        refusal && (
          <RefusalNotice
            refusal={refusal}
            kept={Boolean(file)}
            onEdit={toggle("deck")}
            onDismiss={dismiss}
          />
        )
      )}
      {drawer === "target" ? (
        <SourceEditor
          runtime={model.runtime}
          label={TARGET}
          hint="The order to reach: the same cards, top card first."
          placeholder={[...(entries[selected]?.deck ?? "")].sort().join("")}
          file={targetRefusal?.file ?? targetFile}
          typedName={TARGET}
          problems={targetRefusal?.problems ?? []}
          onChange={(edited) => model.setTarget(edited)}
          onClose={close}
        >
          <Button disabled={!target && !targetRefusal} onClick={() => model.setTarget()}>
            Back to in order
          </Button>
        </SourceEditor>
      ) : (
        targetRefusal && (
          <RefusalNotice
            refusal={targetRefusal}
            kept
            onEdit={toggle("target")}
            onDismiss={dismiss}
          />
        )
      )}
      {drawer === "scramble" && <Scrambler model={model} size={size ?? 52} />}
    </>
  );
}

function Scrambler({ model, size: initialSize }: { model: DeckModel; size: number }) {
  const [size, setSize] = useState(initialSize);
  const [depth, setDepth] = useState("");

  function onSubmit(event: Event) {
    event.preventDefault();
    model.scramble(size, depth === "" ? undefined : Number(depth));
  }

  return (
    <form class="panel row" aria-label="Scramble a deck" onSubmit={onSubmit}>
      <Select label="Cards" value={size} options={SIZES} onChange={setSize} />
      <label class="field">
        <span>Moves deep</span>
        <input
          type="number"
          min={0}
          max={MAX_SCRAMBLE_MOVES}
          placeholder="any"
          value={depth}
          onInput={(event) => setDepth(event.currentTarget.value)}
        />
      </label>
      <Button look="primary">Deal</Button>
      <p class="soft">With no depth, every solvable order is equally likely.</p>
    </form>
  );
}
