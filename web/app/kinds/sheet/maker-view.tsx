import { useLayoutEffect, useState } from "preact/hooks";
import { describeProblem } from "../../../api/problem.ts";
import { DIRECTION_NAMES, type DirectionName } from "../../../api/words-types.ts";
import { Button, Notice } from "../../shared/controls.tsx";
import { sentence } from "../../shared/format.ts";
import { SizeField, sizeText } from "../../words/inputs/reading.tsx";
import type { WordsModel } from "../../words/words-model.ts";
import { isAwaitingGames } from "../../words/work.ts";
import { isMadeFrom, type Making } from "./making.ts";

/** A longer list is a dictionary, which is waiting for its games. */
const MAX_OFFERED_BYTES = 2 ** 15;

/** From the easiest to read to the hardest. */
const DIRECTIONS: [DirectionName, string][] = [
  ["E", "Right"],
  ["S", "Down"],
  ["SE", "Down and right"],
  ["NE", "Up and right"],
  ["W", "Left"],
  ["N", "Up"],
  ["SW", "Down and left"],
  ["NW", "Up and left"],
];

/** The offer to make a word search from a list with no grid, and then its options. */
export function MakerView({ model }: { model: WordsModel }) {
  const work = model.part.work.value;
  const { words, builtIn } = work.inputs;
  if (!words || builtIn) return null;
  if (work.making) return <MakerPanel model={model} making={work.making} />;
  const isOwn = !work.loan?.fields.includes("words");
  if (!isOwn || !isAwaitingGames(work) || words.bytes.length > MAX_OFFERED_BYTES) return null;
  const offer = (
    <Button look="primary" onClick={() => model.maker.make()}>
      Make a word search
    </Button>
  );
  return (
    <Notice tone="note" action={offer}>
      <p>Add a grid to search for these words, or hide them in a new one.</p>
    </Notice>
  );
}

function MakerPanel({ model, making }: { model: WordsModel; making: Making }) {
  const { maker, part } = model;
  const { title, isLowerCase, inputs } = part.work.value;
  const { size, directions = DIRECTION_NAMES, message = "" } = maker.options ?? making.options;
  const isCurrent = Boolean(inputs.games) && isMadeFrom(making, inputs.words);
  const [typedMessage, setTypedMessage] = useState(message);
  useLayoutEffect(() => setTypedMessage(message), [message]);
  const textOf = (event: Event) => (event.currentTarget as HTMLInputElement).value;
  return (
    <>
      <section
        class="panel maker"
        aria-label="Make a word search"
        aria-busy={!!maker.pending.value}
      >
        <label class="field maker-text">
          <span>Title</span>
          <input
            type="text"
            placeholder="Word search"
            value={title}
            onInput={(event) => part.edit("Change the title", { title: textOf(event) })}
          />
        </label>
        <label class="field maker-text">
          <span>Message</span>
          <input
            type="text"
            placeholder="for the leftover letters"
            value={typedMessage}
            onInput={(event) => setTypedMessage(textOf(event))}
            onChange={(event) => maker.make({ message: textOf(event).trim() })}
          />
        </label>
        <SizeField
          size={size}
          usual={isCurrent && inputs.size && !making.refusal ? sizeText(inputs.size) : "automatic"}
          onChange={(size) => maker.make({ size })}
        />
        <Directions chosen={directions} onChange={(directions) => maker.make({ directions })} />
        <label class="row maker-case">
          <input
            type="checkbox"
            checked={isLowerCase}
            onChange={() => part.replace("Change the case", { isLowerCase: !isLowerCase })}
          />
          Lower case
        </label>
        <Button icon="dice" {...(!isCurrent && { look: "primary" })} onClick={() => maker.make()}>
          {isCurrent ? "Make another" : "Make it"}
        </Button>
      </section>
      <Remarks model={model} making={making} isCurrent={isCurrent} />
    </>
  );
}

interface DirectionsProps {
  chosen: readonly DirectionName[];
  onChange(chosen: DirectionName[]): void;
}

function Directions({ chosen, onChange }: DirectionsProps) {
  const toggled = (name: DirectionName) =>
    DIRECTION_NAMES.filter((other) => chosen.includes(other) !== (other === name));
  return (
    <fieldset class="directions">
      <legend>Directions</legend>
      {DIRECTIONS.map(([name, label]) => (
        <button
          key={name}
          type="button"
          class="button"
          aria-label={label}
          title={label}
          aria-pressed={chosen.includes(name)}
          onClick={() => toggled(name).length > 0 && onChange(toggled(name))}
        >
          <svg class="icon" viewBox="-12 -12 24 24" aria-hidden="true">
            <path
              d="M0 8V-8M-6-2 0-8 6-2"
              transform={`rotate(${45 * DIRECTION_NAMES.indexOf(name)})`}
            />
          </svg>
        </button>
      ))}
    </fieldset>
  );
}

function Remarks(props: { model: WordsModel; making: Making; isCurrent: boolean }) {
  const { model, making, isCurrent } = props;
  const hasGrid = Boolean(making.made && model.inputs.value.games);
  if (making.refusal) {
    const { problem, sizeThatFits: size } = making.refusal;
    const action = size && (
      <Button onClick={() => model.maker.make({ size })}>Use {sizeText(size)}</Button>
    );
    return (
      <Notice tone="error" action={action}>
        <p>{describeProblem(problem)}</p>
        {hasGrid && <p>The grid below is the earlier one.</p>}
      </Notice>
    );
  }
  if (!hasGrid) return null;
  if (!isCurrent) {
    return (
      <Notice tone="note">
        <p>The list has changed since this grid was made. Make it again before you print it.</p>
      </Notice>
    );
  }
  // The search reads the list too, and shows what it has to say of that.
  const shown = model.summary.value?.warnings.map(({ cause }) => cause) ?? [];
  const warnings = making.made?.warnings.filter(({ cause }) => !shown.includes(cause)) ?? [];
  if (warnings.length === 0) return null;
  return (
    <Notice tone="note">
      {warnings.map(({ cause }) => (
        <p key={cause}>{sentence(cause)}</p>
      ))}
    </Notice>
  );
}
