import { randomSeed } from "../../../api/seed.ts";
import {
  COPIES_MAX_COUNT,
  directionsAt,
  type Level,
  type Lists,
  type Sheet,
} from "../../../api/words-making.ts";
import { DIRECTION_NAMES, type DirectionName } from "../../../api/words-types.ts";
import { areOfOneList } from "../../../paper/layout.ts";
import { Button, Select } from "../../shared/controls.tsx";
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

const LEVELS: [Level | undefined, string][] = [
  [undefined, "Any directions, no decoys"],
  ["easy", "Easy: right and down"],
  ["medium", "Medium: diagonals too"],
  ["hard", "Hard: all ways, with decoys"],
];

export const LISTS: [Lists | undefined, string][] = [
  [undefined, "As they look"],
  ["one", "One list"],
  ["headings", "One under each heading"],
  ["rows", "One in each row"],
  ["columns", "One in each column"],
];

const textOf = (event: Event) => (event.currentTarget as HTMLInputElement).value;

export function MakerPanel({ model, sheets }: { model: WordsModel; sheets: Sheet[] }) {
  const { item } = model;
  const { title = "", isLowerCase } = item.work.value;
  const { options, outcome, title: listTitle, isDivisible } = makingOf(model);
  const { size, level, lists, directions = directionsAt(level), message = "" } = options;
  const sizes = new Set(sheets.map(sizeText));
  return (
    <section class="panel maker" aria-label="Make a word search" aria-busy={!outcome}>
      <label class="field maker-text">
        <span>Title</span>
        <input
          type="text"
          placeholder={
            areOfOneList(sheets) ? listTitle || "Word search" : "for the foot of each page"
          }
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
      <Select
        label="Level"
        value={level}
        options={LEVELS}
        onChange={(level) =>
          item.change("Change the level", withOptions(model, { level, directions: undefined }))
        }
      />
      <Directions
        chosen={directions}
        onChange={(directions) =>
          item.change(
            "Change the directions",
            // The easier levels are nothing but their directions.
            withOptions(model, { directions, level: level === "hard" ? level : undefined }),
          )
        }
      />
      <SizeField
        size={size}
        usual={sizes.size === 1 ? [...sizes].join() : "automatic"}
        onChange={(size) => item.edit("Change the size", withOptions(model, { size }))}
      />
      <CopiesField
        copies={options.copies}
        onChange={(copies) => item.edit("Change the copies", withOptions(model, { copies }))}
      />
      {(isDivisible || lists) && (
        <Select
          label="Lists"
          value={lists}
          options={LISTS}
          onChange={(lists) => item.change("Change the lists", withOptions(model, { lists }))}
        />
      )}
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

function CopiesField(props: { copies: number | undefined; onChange(copies?: number): void }) {
  return (
    <label class="field maker-copies" title="Each has a different grid">
      <span>Copies</span>
      <input
        type="number"
        min={1}
        max={COPIES_MAX_COUNT}
        placeholder="1"
        value={props.copies ?? ""}
        onInput={({ currentTarget: input }) =>
          input.reportValidity() && props.onChange(input.valueAsNumber || undefined)
        }
      />
    </label>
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
