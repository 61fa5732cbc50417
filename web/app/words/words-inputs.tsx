import { useState } from "preact/hooks";
import type { InputFile } from "../../api/input-types.ts";
import type { GridSize } from "../../api/words-types.ts";
import { Button, Select } from "../shared/controls.tsx";
import { counted } from "../shared/format.ts";
import { RefusalNotice, SourceChip } from "../shared/source-chip.tsx";
import { SourceEditor } from "../shared/source-editor.tsx";
import { LIST_NAMES } from "./built-in-lists.ts";
import { listOf, type Slot, type WordsModel } from "./words-model.ts";

const RULES = [
  ["lines", "Straight lines"],
  ["boggle", "Classic paths"],
] as const;

const Q_RULES = [
  ["either", "Q or QU"],
  ["qu", "QU"],
  ["plain", "Only Q"],
] as const;

const ROLLS = [1, 100, 10_000, 100_000].map((count) => [count, counted(count, "game")] as const);

/** Names the grids and the list in use, and holds the ways of changing them and the rules. */
export function WordsInputs({ model }: { model: WordsModel }) {
  const { inputs, result, refusal, progress } = model.state;
  const [drawer, setDrawer] = useState<Slot | "roll" | null>(
    inputs.games || progress !== undefined ? null : "games",
  );
  const toggle = (name: typeof drawer) => () => setDrawer(drawer === name ? null : name);
  const summary = result?.job.summary;
  const list = listOf(inputs);
  const editor = (slot: Slot, file: InputFile | undefined) => ({
    runtime: model.runtime,
    file,
    problems: refusal?.slot === slot ? refusal.problems : [],
    onClose: () => setDrawer(null),
  });
  // The classic rule's own reading of Q is its default, so "QU" must not override it.
  const classic = inputs.rule === "boggle";

  return (
    <>
      <div class="row inputs">
        <SourceChip
          label="Grids"
          name={result?.inputs.games?.name}
          detail={summary && counted(summary.games.points.length, "game")}
          editing={drawer === "games"}
          onToggle={toggle("games")}
        />
        <Button icon="dice" expanded={drawer === "roll"} onClick={toggle("roll")}>
          Roll
        </Button>
        <SourceChip
          label="Word list"
          name={result?.list.name ?? (typeof list === "string" ? LIST_NAMES[list] : list.name)}
          detail={summary && counted(summary.wordCount, "word")}
          editing={drawer === "words"}
          onToggle={toggle("words")}
        />
        <Select
          label="Rule"
          value={inputs.rule}
          options={RULES}
          onChange={(rule) => model.change({ rule, q: undefined })}
        />
        <Select
          label="Q tile"
          value={inputs.q ?? (classic ? "qu" : "either")}
          options={Q_RULES}
          onChange={(q) => model.change({ q: classic && q === "qu" ? undefined : q })}
        />
      </div>
      {drawer === "games" && (
        <SourceEditor
          {...editor("games", inputs.games)}
          label="Grids"
          hint="One row of letters a line, with a blank line between grids; or 25 letters a line for 5×5 games."
          placeholder={"CARDS\nHOUSE\nELDER\nSTAIR\nSPEND"}
          typedName="Typed grid"
          onChange={(games) => model.change({ games })}
        >
          <SizeField size={inputs.size} onChange={(size) => model.change({ size })} />
        </SourceEditor>
      )}
      {drawer === "words" && (
        <SourceEditor
          {...editor("words", typeof list === "string" ? undefined : list)}
          label="Word list"
          hint="Type your own words, one a line or parted by commas, or choose a built-in list."
          placeholder="card, house, stair"
          typedName="Typed words"
          onChange={(words) => model.change({ words })}
        >
          {(["short", "full"] as const).map((words) => (
            <Button key={words} disabled={list === words} onClick={() => model.change({ words })}>
              {LIST_NAMES[words]}
            </Button>
          ))}
        </SourceEditor>
      )}
      {drawer === "roll" && (
        <section class="panel row" aria-label="Roll new games">
          {ROLLS.map(([count, text]) => (
            <Button key={count} onClick={() => model.roll(count)}>
              {text}
            </Button>
          ))}
          <p class="soft">5×5 grids, rolled with the Big Boggle dice.</p>
        </section>
      )}
      {refusal && refusal.slot !== drawer && (
        <RefusalNotice
          refusal={refusal}
          kept={Boolean(result)}
          onEdit={toggle(refusal.slot)}
          onDismiss={() => model.dismissRefusal()}
        />
      )}
    </>
  );
}

function SizeField(props: {
  size: GridSize | undefined;
  onChange(size: GridSize | undefined): void;
}) {
  const { size } = props;
  function onChange({ currentTarget }: Event) {
    const input = currentTarget as HTMLInputElement;
    if (!input.reportValidity()) return;
    const [width, height] = input.value.match(/\d+/g)?.map(Number) ?? [];
    props.onChange(width && height ? { width, height } : undefined);
  }
  return (
    <label class="field">
      <span>Size</span>
      <input
        key={size}
        type="text"
        placeholder="guess"
        pattern=" *[1-9]\d{0,3} *[xX×] *[1-9]\d{0,3} *"
        title="Width by height, such as 4x4"
        defaultValue={size ? `${size.width}x${size.height}` : ""}
        onChange={onChange}
      />
    </label>
  );
}
