import { useRef } from "preact/hooks";
import { randomSeed } from "../../../api/seed.ts";
import { DIRECTION_NAMES, type DirectionName } from "../../../api/words-types.ts";
import { Button, Select } from "../../shared/controls.tsx";
import { range } from "../../shared/numbers.ts";
import { SizeField, sizeText } from "../../words/inputs/size-field.tsx";
import type { WordsModel } from "../../words/words-model.ts";
import { makingOf, withOptions } from "./making.ts";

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

const textOf = (event: Event) => (event.currentTarget as HTMLInputElement).value;

export function MakerPanel({ model }: { model: WordsModel }) {
  const { item } = model;
  const { title = "", isLowerCase, inputs } = item.work.value;
  const { options, outcome, title: listTitle } = makingOf(model);
  const { size, directions = DIRECTION_NAMES, message = "" } = options;
  // The menu stays while the next grid is made.
  const lastCount = useRef(1);
  lastCount.current = outcome?.listCount ?? lastCount.current;
  const listCount = lastCount.current;
  return (
    <section class="panel maker" aria-label="Make a word search" aria-busy={!outcome}>
      <label class="field maker-text">
        <span>Title</span>
        <input
          type="text"
          placeholder={listTitle || "Word search"}
          value={title}
          onInput={(event) => item.edit("Change the title", { title: textOf(event) })}
        />
      </label>
      <label class="field maker-text">
        <span>Message</span>
        <input
          type="text"
          placeholder="for the leftover letters"
          value={message}
          onInput={(event) =>
            item.edit("Change the message", withOptions(model, { message: textOf(event) }))
          }
        />
      </label>
      {listCount > 1 && (
        <Select
          label="List"
          value={options.list ?? 0}
          options={range(0, listCount).map((list) => [list, `${list + 1} of ${listCount}`])}
          onChange={(list) => item.change("Choose a list", withOptions(model, { list }))}
        />
      )}
      <SizeField
        size={size}
        usual={inputs.size ? sizeText(inputs.size) : "automatic"}
        onChange={(size) => item.edit("Change the size", withOptions(model, { size }))}
      />
      <Directions
        chosen={directions}
        onChange={(directions) =>
          item.change("Change the directions", withOptions(model, { directions }))
        }
      />
      <label class="row maker-case">
        <input
          type="checkbox"
          checked={isLowerCase}
          onChange={() => item.change("Change the case", { isLowerCase: !isLowerCase })}
        />
        Lower case
      </label>
      <Button
        icon="dice"
        onClick={() => item.change("Make another", withOptions(model, { seed: randomSeed() }))}
      >
        Make another
      </Button>
    </section>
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
