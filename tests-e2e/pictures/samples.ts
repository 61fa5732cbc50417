// The small pictures that the tests share.
import { sheetCanvas } from "./capture.ts";
import { puzzleFrom, randomFrom } from "./puzzle.ts";
import { fontNamed } from "./sheet.ts";

export const PLAIN = {
  font: fontNamed("arimo"),
  paper: "#fff",
  ink: "#111",
  trim: "#333",
  letterSize: 0.62,
  rules: "none",
  listPlace: "below",
  listCase: "capitals",
  bullet: "",
};

export const CELL = 40;
export const PUZZLE = puzzleFrom(randomFrom(1), 12, 9);
export const OTHER_PUZZLE = puzzleFrom(randomFrom(2), 11, 10);

export const gridText = ({ rows }) => rows.map((row) => `${row.join(" ")}\n`).join("");
export const puzzleText = (puzzle) =>
  `Title: ${puzzle.title}\n${gridText(puzzle)}\n${puzzle.words.join("\n")}\n`;

export const canvasOf = (puzzle = PUZZLE, style = {}) =>
  sheetCanvas(puzzle, { ...PLAIN, ...style }, CELL);
export const pngOf = (puzzle, style) => canvasOf(puzzle, style).toBuffer("image/png");

export const gridAlone = () => pngOf({ ...PUZZLE, words: [] });
export const listAlone = () => pngOf({ ...PUZZLE, rows: [], height: 0, title: "" });

/** Where the longest word that runs along a row or a column has its third letter. */
function tileInLongWord({ rows, words, width }) {
  const columns = Array.from({ length: width }, (_, x) => rows.map((row) => row[x]));
  for (const word of words.toSorted((one, other) => other.length - one.length)) {
    for (const spelt of [word, [...word].reverse().join("")]) {
      const [y, x] = [rows, columns].map((lines) =>
        lines.findIndex((line) => line.join("").includes(spelt)),
      );
      if (y >= 0) return { y, x: rows[y].join("").indexOf(spelt) + 2 };
      if (x >= 0) return { x, y: columns[x].join("").indexOf(spelt) + 2 };
    }
  }
}

/** The puzzle with a question mark for one tile: that one, or else one of a long word's. */
export function smudged(place = tileInLongWord(PUZZLE)) {
  const rows = PUZZLE.rows.with(place.y, PUZZLE.rows[place.y].with(place.x, "?"));
  return { ...place, letter: PUZZLE.rows[place.y][place.x], puzzle: { ...PUZZLE, rows } };
}
