import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../shared/controls.tsx";
import { focusOpenChip } from "../../shared/editor/source-chip.tsx";
import { sentence } from "../../shared/format.ts";
import type { DeckModel } from "../deck-model.ts";
import { ALLOWANCES, otherNameOfFaro } from "../player/move-names.ts";
import { namesNoCards } from "../work.ts";
import { DealFields } from "./deal-fields.tsx";
import { emptied, LABELS } from "./goal.ts";
import { NamedOrders } from "./named-orders.tsx";
import { TextField } from "./text-field.tsx";
import "./goal-editor.css";

export function GoalEditor({ model, onClose }: { model: DeckModel; onClose(): void }) {
  const { goal } = model.item.work.value;
  const editor = useRef<HTMLElement>(null);
  const refusal = model.reader.refusal.value;
  const problem = refusal?.part === "goal" ? refusal.problems[0] : undefined;
  const problemIn = (label: string) => (problem?.file === label ? problem : undefined);
  const isInField = [LABELS.target, LABELS.places, LABELS.deal].some((label) =>
    problem?.file.startsWith(label),
  );
  const suited = model.goal.value;
  const isOpen = suited.target === "?" || !namesNoCards({ ...goal, target: "" });
  useEffect(() => editor.current?.querySelector("textarea")?.focus(), []);

  function close() {
    focusOpenChip();
    onClose();
  }

  return (
    <section
      ref={editor}
      class="panel goal-editor"
      aria-label="Edit the goal"
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      <div class="goal-part">
        <TextField
          label={LABELS.target}
          placeholder={isOpen ? "Any order" : "In order"}
          value={goal.target}
          problem={problemIn(LABELS.target)}
          onInput={(target) => model.typeGoal({ target })}
        >
          The same cards, top card first. A <code>?</code> leaves a place open.
        </TextField>
        <NamedOrders
          runtime={model.shell.runtime}
          onChoose={(target) => model.setGoal({ target, places: "", deal: emptied(goal.deal) })}
        />
      </div>
      <div class="goal-part">
        <TextField
          label={LABELS.places}
          placeholder="AS=1; KH,KD=5,10"
          value={goal.places}
          problem={problemIn(LABELS.places)}
          onInput={(places) => model.typeGoal({ places })}
        >
          Only these cards matter. Places count from 1 at the top.
        </TextField>
        <Button
          icon="target"
          disabled={!model.entry.value?.task}
          onClick={() => model.item.move({ isPicking: true, drawer: "none" })}
        >
          Pick on the table
        </Button>
      </div>
      <DealFields model={model} problem={problem} />
      <div class="row spread">
        <AllowedMoves model={model} />
        <div class="row">
          <Button onClick={() => model.clearGoal()}>Clear the goal</Button>
          <Button onClick={close}>Done</Button>
        </div>
      </div>
      {problem && !isInField && (
        <p class="wrong" role="alert">
          {sentence(problem.cause)}
        </p>
      )}
    </section>
  );
}

function AllowedMoves({ model }: { model: DeckModel }) {
  const using = model.item.work.value.goal.using || model.goal.value.using;
  const hidden = otherNameOfFaro(using, model.item.kind.value === "routine" ? "cards" : "letters");
  const offered = Object.entries(ALLOWANCES).filter(([letter]) => letter !== hidden);

  function allow(letter: string, isAllowed: boolean) {
    const allowed = offered.filter(([other]) =>
      other === letter ? isAllowed : using.includes(other),
    );
    model.setGoal({ using: allowed.map(([other]) => other).join("") });
  }

  return (
    <fieldset class="row allowed-moves">
      <legend>{LABELS.using}</legend>
      {offered.map(([letter, { name, meaning }]) => (
        <label key={letter} title={sentence(meaning)}>
          <input
            type="checkbox"
            checked={using.includes(letter)}
            disabled={using.replace(hidden, "") === letter}
            onChange={({ currentTarget }) => allow(letter, currentTarget.checked)}
          />
          {letter === "C" ? `${name} at the middle` : name}
        </label>
      ))}
    </fieldset>
  );
}
