import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../shared/controls.tsx";
import { focusOpenChip } from "../../shared/editor/source-chip.tsx";
import { sentence } from "../../shared/format.ts";
import type { DeckModel } from "../deck-model.ts";
import { ALLOWANCES } from "../player/move-names.ts";
import { CONTEST_GOAL, isContestGoal } from "../work.ts";
import { LABELS } from "./goal.ts";
import { NamedOrders } from "./named-orders.tsx";
import { TextField } from "./text-field.tsx";

export function GoalEditor({ model, onClose }: { model: DeckModel; onClose(): void }) {
  const { goal } = model.item.work.value;
  const editor = useRef<HTMLElement>(null);
  const refusal = model.reader.refusal.value;
  const problem = refusal?.part === "goal" ? refusal.problems[0] : undefined;
  const field =
    (["places", "using"] as const).find((name) => problem?.file === LABELS[name]) ?? "target";
  useEffect(() => editor.current?.querySelector("textarea")?.focus(), []);

  function close() {
    focusOpenChip();
    onClose();
  }

  function allow(letter: string, isAllowed: boolean) {
    const letters = Object.keys(ALLOWANCES).filter((other) =>
      other === letter ? isAllowed : goal.using.includes(other),
    );
    model.setGoal({ using: letters.join("") });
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
          placeholder={goal.places.trim() ? "Any order" : "In order"}
          value={goal.target}
          problem={field === "target" ? problem : undefined}
          onInput={(target) => model.typeGoal({ target })}
        >
          The same cards, top card first. A <code>?</code> leaves a place open.
        </TextField>
        <NamedOrders
          runtime={model.shell.runtime}
          onChoose={(target) => model.setGoal({ target, places: "" })}
        />
      </div>
      <div class="goal-part">
        <TextField
          label={LABELS.places}
          placeholder="AS=1; KH,KD=5,10"
          value={goal.places}
          problem={field === "places" ? problem : undefined}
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
      <div class="row spread">
        <fieldset class="row allowed-moves">
          <legend>{LABELS.using}</legend>
          {Object.entries(ALLOWANCES).map(([letter, { name, meaning }]) => (
            <label key={letter} title={sentence(meaning)}>
              <input
                type="checkbox"
                checked={goal.using.includes(letter)}
                disabled={goal.using === letter}
                onChange={({ currentTarget }) => allow(letter, currentTarget.checked)}
              />
              {name}
            </label>
          ))}
        </fieldset>
        <div class="row">
          <Button disabled={isContestGoal(goal)} onClick={() => model.setGoal(CONTEST_GOAL)}>
            Back to in order
          </Button>
          <Button onClick={close}>Done</Button>
        </div>
      </div>
      {problem && field === "using" && (
        <p class="wrong" role="alert">
          {sentence(problem.cause)}
        </p>
      )}
    </section>
  );
}
