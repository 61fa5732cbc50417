// What the grids and the list were taken to be, and the ways to have them read otherwise.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GridSize, WordsSummary } from "../../../api/words-types.ts";
import { Button, Select } from "../../shared/controls.tsx";
import { EncodingChoice } from "../../shared/editor/encoding-choice.tsx";
import { counted, number } from "../../shared/format.ts";
import { VERBATIM } from "../../shared/source.ts";
import type { WordsModel } from "../words-model.ts";

const SPLITS = [
  [undefined, "Automatic"],
  ["phrases", "A comma or a new line"],
  ["columns", "A wide gap too"],
  ["spaces", "Every space"],
  ["heads", "A definition"],
  ["first-words", "The first space of a line"],
] as const;

const SPLIT_PHRASES = {
  phrases: "",
  columns: ", set in columns",
  spaces: ", parted by spaces",
  heads: ", each before a definition",
  "first-words": ", the first of each line",
};

const ACCENTS = [
  [undefined, "Where grid and list both have them"],
  ["keep", "Always count"],
  ["fold", "Never count"],
] as const;

const ACCENT_PHRASES = { auto: "", keep: " Accents always count.", fold: " Accents never count." };

const LIST_PLACES = [
  ["look", "Use it, if there is one"],
  ["pass", "Pass over it"],
  ["none", "There is none: all is grids"],
] as const;

export const sizeText = ({ width, height }: GridSize) => `${width}×${height}`;

const linesText = ([first, last]: [number, number]) =>
  first === last ? `line ${number(first)}` : `lines ${number(first)} to ${number(last)}`;

function describe({ games: { widths, heights }, reading, wordCount }: WordsSummary): string {
  const [width = 0, height = 0] = [widths[0], heights[0]];
  const areAlike = widths.every((other, game) => other === width && heights[game] === height);
  const size = areAlike ? sizeText({ width, height }) : "several sizes";
  const grids = `${counted(widths.length, "grid")} of ${size}`;
  const words = `${counted(wordCount, "word")}${SPLIT_PHRASES[reading.split]}`;
  if (reading.listSource !== "games") return `Read as ${grids}, and ${words}.`;
  return `Read as ${grids} (${linesText(reading.gridLines)}), and ${words} (${linesText(reading.listLines)}).`;
}

export function ReadingSummary(props: { model: WordsModel; isOpen: boolean; onToggle(): void }) {
  const { model } = props;
  const { accents = "auto", size } = model.inputs.value;
  const summary = model.summary.value;
  const other = summary?.reading.otherSize;
  return (
    <p class="soft reading">
      {summary ? describe(summary) : size && `The size is set to ${sizeText(size)}.`}
      {ACCENT_PHRASES[accents]}{" "}
      {other && (
        <Button look="quiet" onClick={() => model.change("Change the size", { size: other })}>
          Read as {sizeText(other)}
        </Button>
      )}{" "}
      <Button look="quiet" expanded={props.isOpen} onClick={props.onToggle}>
        Change the reading
      </Button>
    </p>
  );
}

export function ReadingPanel({ model }: { model: WordsModel }) {
  const { games, size, split, accents, gridsOnly, isListChosen } = model.inputs.value;
  return (
    <section class="panel row" aria-label="The reading">
      <SizeField
        size={size}
        usual="automatic"
        onChange={(size) => model.change("Change the size", { size })}
      />
      <Select
        label="Entries end at"
        value={split}
        options={SPLITS}
        onChange={(split) => model.change("Change how the list is parted", { split })}
      />
      <Select
        label="Accents"
        value={accents === "auto" ? undefined : accents}
        options={ACCENTS}
        onChange={(accents) => model.change("Change the accents", { accents })}
      />
      {games?.form !== "exact" && (
        <Select
          label="A list beside the grid"
          value={gridsOnly ? "none" : isListChosen ? "pass" : "look"}
          options={LIST_PLACES}
          onChange={(choice) =>
            model.change("Change where the list is", {
              gridsOnly: choice === "none",
              isListChosen: choice === "pass",
            })
          }
        />
      )}
      <Encodings model={model} />
    </section>
  );
}

/** With `only`, just those of the files so named. */
export function Encodings({ model, only }: { model: WordsModel; only?: string[] }) {
  return (
    <>
      {(["games", "words"] as const).map((slot) => {
        const file = model.inputs.value[slot];
        if (!file || file.form === "exact" || only?.includes(file.name) === false) return null;
        return (
          <EncodingChoice
            key={slot}
            label={slot === "games" ? "Encoding of the grids" : "Encoding of the list"}
            value={file.encoding}
            onChange={(encoding) =>
              model.change("Change the encoding", { [slot]: { ...file, encoding } })
            }
          />
        );
      })}
    </>
  );
}

interface SizeProps {
  size: GridSize | undefined;
  /** What an empty field means. */
  usual: string;
  onChange(size: GridSize | undefined): void;
}

export function SizeField({ size, usual, onChange }: SizeProps) {
  const text = size ? `${size.width}x${size.height}` : "";
  function read({ currentTarget }: Event) {
    const input = currentTarget as HTMLInputElement;
    if (!input.reportValidity()) return;
    const [width, height] = input.value.match(/\d+/g)?.map(Number) ?? [];
    onChange(width && height ? { width, height } : undefined);
  }
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (field.current) field.current.value = text;
  }, [text]);
  return (
    <label class="field">
      <span>Size</span>
      <input
        ref={field}
        type="text"
        {...VERBATIM}
        placeholder={usual}
        pattern=" *[1-9]\d{0,3} *[xX×] *[1-9]\d{0,3} *"
        title="Width by height, such as 4x4"
        onChange={read}
      />
    </label>
  );
}
