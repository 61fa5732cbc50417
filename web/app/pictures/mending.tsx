// What was read, beside its piece of the picture, to be put right.
import { useState } from "preact/hooks";
import type { ReadTile, ReadWord } from "../../picture/types.ts";
import { Button, Select } from "../shared/controls.tsx";
import { counted } from "../shared/format.ts";
import { range } from "../shared/numbers.ts";
import { VERBATIM } from "../shared/source.ts";
import { Piece } from "./views.tsx";

/** The rest take their turn as these are settled. */
const MOST_TILES_SHOWN = 12;

interface TilesProps {
  bitmap: ImageBitmap | undefined;
  tiles: ReadTile[];
  width: number;
  chosen: number | undefined;
  onChoose(tile: number): void;
  /** Each tile is given its letter, and is no longer in doubt. */
  onMend(letters: Map<number, string>): void;
}

function TileField({ at, bitmap, tiles, width, onMend }: TilesProps & { at: number }) {
  const { letter, patch, misreading } = tiles[at] as ReadTile;
  const place = `${at % width}, ${Math.floor(at / width)}`;
  // Typing replaces the letter, wherever the caret is.
  function take({ data, currentTarget: field }: InputEvent & { currentTarget: HTMLInputElement }) {
    const typed = (data ?? "").match(/[\p{L}\p{Nd}]\p{M}*|\./gu)?.at(-1);
    if (typed) onMend(new Map([[at, typed === "." ? "" : typed.toUpperCase()]]));
    else if (data) field.value = letter || ".";
  }
  return (
    <label class="mendable">
      <Piece bitmap={bitmap} patch={patch} margin={0.1} />
      <input
        {...VERBATIM}
        class="letter"
        aria-label={`The tile at ${place}`}
        value={letter || "."}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={take}
      />
      <span class="soft">
        {place}
        {misreading && `: looked like ${misreading}`}
      </span>
    </label>
  );
}

export function TileMending(props: TilesProps) {
  const { tiles, width, chosen = 0, onChoose, onMend } = props;
  const where = (test: (tile: ReadTile) => unknown) =>
    tiles.flatMap((tile, at) => (test(tile) ? at : []));
  const doubtful = where(({ isDoubtful }) => isDoubtful);
  const mended = where(({ misreading }) => misreading);
  const shown = doubtful.slice(0, MOST_TILES_SHOWN);
  const fields = (places: number[]) => (
    <div class="row">
      {places.map((at) => (
        <TileField key={at} at={at} {...props} />
      ))}
    </div>
  );
  const numbers = (count: number) => range(0, count).map((at) => [at, String(at)] as const);
  const [x, y] = [chosen % width, Math.floor(chosen / width)];
  const confirm = () => onMend(new Map(shown.map((at) => [at, tiles[at]?.letter ?? ""])));
  return (
    <>
      {doubtful.length > 0 && (
        <div class="mending">
          <h3>{counted(doubtful.length, "tile")} in doubt</h3>
          {fields(shown)}
          <Button icon="check" onClick={confirm}>
            {shown.length > 1 ? "These are right" : "It is right"}
          </Button>
        </div>
      )}
      {mended.length > 0 && (
        <div class="mending">
          <h3>{counted(mended.length, "tile")} mended by the list</h3>
          {fields(mended)}
        </div>
      )}
      <div class="mending">
        <h3>Any tile</h3>
        <p class="soft">Choose one on the picture, and type its letter.</p>
        <div class="row">
          <TileField at={chosen} {...props} />
          <Select
            label="Column"
            value={x}
            options={numbers(width)}
            onChange={(to) => onChoose(y * width + to)}
          />
          <Select
            label="Row"
            value={y}
            options={numbers(tiles.length / width)}
            onChange={(to) => onChoose(to * width + x)}
          />
        </div>
      </div>
    </>
  );
}

interface WordsProps {
  bitmap: ImageBitmap | undefined;
  words: ReadWord[];
  missing: string[];
  /** An empty entry takes the word off the list. */
  onMend(word: ReadWord, entry: string): void;
}

export function WordMending({ bitmap, words, missing, onMend }: WordsProps) {
  const [showsAll, setShowsAll] = useState(false);
  const noteOn = ({ entry, misreading }: ReadWord) =>
    missing.includes(entry) ? "Not in the grid" : misreading && `Looked like ${misreading}`;
  const shown = showsAll ? words : words.filter(noteOn);
  return (
    <div class="mending">
      <h3>{counted(words.length, "word")} read</h3>
      {shown.map((word) => (
        <label key={String(word.patch)} class="mendable word">
          <Piece bitmap={bitmap} patch={word.patch} margin={0.35} />
          <input
            {...VERBATIM}
            aria-label={`The word ${word.entry}`}
            defaultValue={word.entry}
            key={word.entry}
            onChange={({ currentTarget }) => onMend(word, currentTarget.value.trim())}
          />
          <span class="soft">{noteOn(word)}</span>
        </label>
      ))}
      <Button look="quiet" expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
        {showsAll ? "Show only the words to check" : "Show every word"}
      </Button>
    </div>
  );
}
