// What the grids and the list were taken to be, and the ways to have them read otherwise.
import type { ComponentChildren } from "preact";
import type { WordsSummary } from "../../../api/words-types.ts";
import { Button, Select } from "../../shared/controls.tsx";
import { drawerOf } from "../../shared/editor/drawers.ts";
import { counted, number } from "../../shared/format.ts";
import type { WordsModel } from "../words-model.ts";
import { KindChoice } from "./rules.tsx";
import { SizeField, sizeText } from "./size-field.tsx";

const SPLITS = [
  [undefined, "Automatic"],
  ["phrases", "A comma or a new line"],
  ["fields", "A comma, outside quotes"],
  ["sentence", "A comma, or “and”"],
  ["columns", "A wide gap too"],
  ["spaces", "Every space"],
  ["heads", "A definition"],
  ["first-words", "The first space of a line"],
] as const;

const SPLIT_PHRASES = {
  phrases: "",
  fields: "",
  sentence: ", in a sentence",
  columns: ", set in columns",
  spaces: ", parted by spaces",
  heads: ", each before a definition",
  "first-words": ", the first of each line",
};

const ACCENTS = [
  [undefined, "Forgiven if need be"],
  ["keep", "Always count"],
  ["fold", "Never count"],
] as const;

const ACCENT_PHRASES = { auto: "", keep: " Accents always count.", fold: " Accents never count." };

const LIST_PLACES = [
  [undefined, "May be there"],
  [true, "There is none: all is grids"],
] as const;

const linesText = ([first, last]: [number, number]) =>
  first === last ? `line ${number(first)}` : `lines ${number(first)} to ${number(last)}`;

function describe({ games: { widths, heights }, reading, wordCount, list }: WordsSummary): string {
  const [width = 0, height = 0] = [widths[0], heights[0]];
  const areAlike = widths.every((other, game) => other === width && heights[game] === height);
  const size = areAlike ? sizeText({ width, height }) : "several sizes";
  const grids = `${counted(widths.length, "grid")} of ${size}`;
  const words = `${counted(wordCount, "word")}${SPLIT_PHRASES[reading.split]}`;
  if (list !== "own") return `Read as ${grids}, and ${words}.`;
  return `Read as ${grids} (${linesText(reading.gridLines)}), and ${words} (${linesText(reading.listLines)}).`;
}

/** `children` are more rules for the panel. */
export function Reading({ model, children }: { model: WordsModel; children: ComponentChildren }) {
  const { games, accents = "auto", size, minLength } = model.inputs.value;
  const summary = model.summary.value;
  const panel = drawerOf(model.item, "reading");
  if (!games) return null;
  return (
    <>
      <p class="soft reading">
        {summary ? describe(summary) : size && `The size is set to ${sizeText(size)}.`}
        {ACCENT_PHRASES[accents]}
        {minLength && ` A word needs ${counted(minLength, "letter")}.`}{" "}
        <Button look="quiet" expanded={panel.isOpen} onClick={panel.toggle}>
          Change the reading
        </Button>
      </p>
      {panel.isOpen && (
        <section class="panel row" aria-label="The reading">
          <KindChoice model={model} />
          {children}
          <ReadingChoices model={model} />
        </section>
      )}
    </>
  );
}

function ReadingChoices({ model }: { model: WordsModel }) {
  const { games, size, split, accents, gridsOnly } = model.inputs.value;
  return (
    <>
      <SizeField
        size={size}
        usual="automatic"
        onChange={(size) => model.edit("Change the size", { size, gridLines: undefined })}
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
          value={gridsOnly || undefined}
          options={LIST_PLACES}
          onChange={(gridsOnly) => model.change("Change where the list is", { gridsOnly })}
        />
      )}
    </>
  );
}
