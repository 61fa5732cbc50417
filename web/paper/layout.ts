// The one layout of a word search, for the screen, print, SVG and PDF.
import type { Sheet } from "../api/words-making.ts";
import { directionsBlock, messageBlock, wordsBlock } from "./clues.ts";
import { gridBlock, leftoverTiles } from "./grid.ts";
import { type Block, centred, type Mark, rule } from "./marks.ts";
import { PAGE } from "./page-size.ts";

const GAP = 14;
const FOOT = 24;
/** Of the room that they share with the grid. */
const SHARE_OF_THE_WORDS = 0.3;

/** What changes no grid. */
export interface Look {
  /** It stands in place of a list's own. Among several lists, it goes at the foot. */
  title?: string | undefined;
  isLowerCase?: boolean | undefined;
}

export interface Page {
  heading: string;
  marks: Mark[];
}

export const areOfOneList = (sheets: readonly Sheet[]) =>
  sheets.every(({ title }) => title === sheets[0]?.title);

export const titleOn = (sheets: readonly Sheet[], sheet: Sheet, look: Look) =>
  (areOfOneList(sheets) && look.title?.trim()) || sheet.title || "Word search";

function headBlock(heading: string, number: string, isKey: boolean): Block {
  const blank = (text: string, x: number, y: number, length: number) => [
    { text, x, y, size: 11 },
    rule(x + 36, y + 2, length),
  ];
  const left = number ? 100 : 0;
  return {
    height: 54,
    at: (top) => [
      ...(number ? [{ text: number, x: 0, y: top + 12, size: 11 }] : []),
      ...(isKey
        ? []
        : [...blank("Name", left, top + 12, 320 - left), ...blank("Date", 370, top + 12, 94)]),
      centred(heading, top + 49, 24),
    ],
  };
}

/** The tiles and the words in the letters that the sheet uses. */
function lettered({ tiles, words }: Sheet, { isLowerCase }: Look) {
  const locale = /[ıİ]/.test(words.join()) ? "tr" : "en";
  const lower = (text: string) => text.toLocaleLowerCase(locale);
  // A tile of two letters is written as Qu is.
  const faceOf = (tile: string) =>
    isLowerCase ? lower(tile) : tile.replace(/(?<=.).+/u, (rest) => lower(rest));
  const listed = isLowerCase ? words.map(lower) : words;
  return { faces: tiles.map(faceOf), words: listed.toSorted(new Intl.Collator(locale).compare) };
}

/** A pupil's sheet holds nothing that tells where the words are. Its key is set just as it is. */
export function layOut(sheets: readonly Sheet[], index: number, isKey: boolean, look: Look): Page {
  const sheet = sheets[index] as Sheet;
  const { faces, words } = lettered(sheet, look);
  const heading = titleOn(sheets, sheet, look) + (isKey ? ": key" : "");
  const number = sheets.length > 1 ? `${isKey ? "Key" : "Puzzle"} ${index + 1}` : "";
  const leftover = () => leftoverTiles(sheet).map((tile) => faces[tile] ?? "");

  const above = [headBlock(heading, number, isKey)];
  if (sheet.placed.length > 0) above.push(directionsBlock(sheet.placed));
  const below = sheet.message ? [messageBlock(sheet.message, leftover(), isKey)] : [];
  const room = () =>
    [...above, ...below].reduce((left, { height }) => left - height - GAP, PAGE.height - FOOT);
  if (words.length > 0) below.unshift(wordsBlock(words, SHARE_OF_THE_WORDS * room()));

  let top = 0;
  const marks = [...above, gridBlock(sheet, faces, isKey, room()), ...below].flatMap((block) => {
    top += block.height + GAP;
    return block.at(top - block.height - GAP);
  });
  if (look.title && !areOfOneList(sheets)) marks.push(centred(look.title, PAGE.height - 3, 9));
  return { heading, marks };
}
