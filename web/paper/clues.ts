// What a sheet tells the pupil: the ways that words run, the words, and that there is a message.
import type { HiddenMessage, Placing } from "../api/words-making.ts";
import { stepOf } from "./grid.ts";
import { type Block, centred, INK, type Mark, path, rule, widthOf } from "./marks.ts";
import { PAGE } from "./page-size.ts";

const NOTE_SIZE = 11;

/** By their numbers, from the easiest to read. */
const WAYS: [directions: number[], name: string][] = [
  [[3], "right"],
  [[5], "down"],
  [[7], "left"],
  [[1], "up"],
  [[4, 2, 6, 8], "diagonally"],
];

function arrow(direction: number, x: number, y: number): Mark {
  const [across, down] = stepOf(direction);
  const scale = 5.5 / Math.hypot(across, down);
  const [run, fall] = [across * scale, down * scale];
  const barb = (side: number) =>
    path`M${x + run} ${y + fall}l${-0.65 * run + side * fall} ${-0.65 * fall - side * run}`;
  const shaft = path`M${x - run} ${y - fall}L${x + run} ${y + fall}`;
  return { path: shaft + barb(0.55) + barb(-0.55), stroke: INK, width: 1.1 };
}

/** Arrows say which diagonals, and say it all to a class that reads no English. */
export function directionsBlock(placed: Placing[]): Block {
  const isUsed = (way: number) => placed.some(({ direction }) => direction === way);
  const names = WAYS.filter(([directions]) => directions.some(isUsed)).map(([, name]) => name);
  const arrows = WAYS.flatMap(([directions]) => directions.filter(isUsed));
  const text = `Words run ${new Intl.ListFormat("en-GB").format(names)}.`;
  const pitch = 17;
  const xOf = (index: number) => PAGE.width / 2 + (index - (arrows.length - 1) / 2) * pitch;
  return {
    height: 30,
    at: (top) => [
      centred(text, top + NOTE_SIZE, NOTE_SIZE),
      ...arrows.map((direction, index) => arrow(direction, xOf(index), top + 24)),
    ],
  };
}

const TYPE = { largest: 14, smallest: 1, shrink: 0.95, leading: 1.5, gutter: 1.5 };

/** In columns, and in the largest type that fits the room. */
export function wordsBlock(words: string[], room: number): Block {
  const widest = Math.max(...words.map(widthOf));
  function setIn(size: number) {
    const fitting = Math.floor((PAGE.width + TYPE.gutter * size) / ((widest + TYPE.gutter) * size));
    const wanted = words.length <= 20 ? 4 : words.length <= 40 ? 5 : fitting;
    const rows = Math.ceil(words.length / Math.min(fitting, wanted));
    return { size, rows, height: rows * size * TYPE.leading };
  }
  let setting = setIn(TYPE.largest);
  while (setting.height > room && setting.size > TYPE.smallest)
    setting = setIn(setting.size * TYPE.shrink);

  const { size, rows, height } = setting;
  const columns = Math.ceil(words.length / rows);
  const spread = (PAGE.width - widest * size) / Math.max(1, columns - 1);
  const pitch = Math.min(spread, Math.max(PAGE.width / 4.5, (widest + TYPE.gutter) * size));
  const left = (PAGE.width - pitch * (columns - 1) - widest * size) / 2;
  return {
    height,
    at: (top) =>
      words.map((text, index) => ({
        text,
        x: left + Math.floor(index / rows) * pitch,
        y: top + ((index % rows) * TYPE.leading + 1) * size,
        size,
      })),
  };
}

function howToRead({ blanks, step }: HiddenMessage, leftoverCount: number): string {
  const length = blanks.split("_").length - 1;
  const ordinal = (number: number) => number + (["", "st", "nd", "rd"][number] ?? "th");
  if (step > 1) {
    const first = [1, 1 + step, 1 + 2 * step].map(ordinal).join(", ");
    return `Read the leftover letters row by row, and take the ${first} and so on.`;
  }
  const which = length < leftoverCount ? `first ${length} leftover letters` : "leftover letters";
  return `Read the ${which}, row by row from the top left.`;
}

/** Whole words to a line, unless one is longer than a line. */
function wrapped(blanks: string, perLine: number): string[] {
  const line = new RegExp(`\\S.{0,${perLine - 1}}(?= |$)|\\S{${perLine}}`, "gu");
  return blanks.trim().match(line) ?? [];
}

const BLANK = { widest: 22, leading: 1.25, room: 60 };

/** On the key, the leftover letters fill the blanks. */
export function messageBlock(message: HiddenMessage, leftover: string[], isKey: boolean): Block {
  const setIn = (pitch: number) => ({
    pitch,
    lines: wrapped(message.blanks, Math.floor(PAGE.width / pitch)),
  });
  const heightOf = ({ pitch, lines }: ReturnType<typeof setIn>) =>
    lines.length * pitch * BLANK.leading;
  let setting = setIn(BLANK.widest);
  while (heightOf(setting) > BLANK.room) setting = setIn(setting.pitch * TYPE.shrink);
  const { pitch, lines } = setting;
  const note = isKey
    ? "The hidden message is in the boxes."
    : `There is a hidden message. ${howToRead(message, leftover.length)}`;

  function at(top: number): Mark[] {
    let count = 0;
    const blanks = lines.flatMap((line, row) =>
      [...line].flatMap((character, column, { length }): Mark[] => {
        const x = PAGE.width / 2 + (column - (length - 1) / 2) * pitch;
        const y = top + NOTE_SIZE + 2 + (row + 1) * pitch * BLANK.leading;
        const written = (text = "") => ({ text, x, y: y - 3, size: 0.68 * pitch, isCentred: true });
        if (character !== "_") return character === " " ? [] : [written(character)];
        const blank = rule(x - 0.4 * pitch, y, 0.8 * pitch);
        return isKey ? [blank, written(leftover[message.step * count++])] : [blank];
      }),
    );
    return [centred(note, top + NOTE_SIZE, NOTE_SIZE, 1.1 * PAGE.width), ...blanks];
  }
  return { height: NOTE_SIZE + 3 + heightOf(setting), at };
}
