// Draws a puzzle as its publisher might, on a canvas or a page of a PDF.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { GlobalFonts } from "@napi-rs/canvas";

const FONT_FOLDER = join(import.meta.dirname, "../../node_modules/@fontsource");

/** The first set is for tests and for tuning the reader, and the second for measuring it. */
export const TUNING_FONTS = ["arimo", "tinos", "cousine", "comic-neue", "poppins"];
export const FRESH_FONTS = ["lato", "libre-baskerville", "courier-prime", "andika", "patrick-hand"];

const registered = new Set();

export function fontNamed(name, weight = 400, script = "latin") {
  const folder = join(FONT_FOLDER, name, "files");
  const files = [weight, 400].map((each) => `${name}-${script}-${each}-normal.woff2`);
  const file = files.find((each) => readdirSync(folder).includes(each));
  const family = file.replace(/\W/g, "");
  if (!registered.has(family)) GlobalFonts.registerFromPath(join(folder, file), family);
  registered.add(family);
  return family;
}

const PALETTES = [
  ...Array(5).fill({ paper: "#fff", ink: "#111", trim: "#333" }),
  { paper: "#fdf3dc", ink: "#1d4f91", trim: "#e07a1f" },
  { paper: "#fff", ink: "#777", trim: "#bbb" },
  { paper: "#14202e", ink: "#f2f2f2", trim: "#6c8199" },
];

export function styleFrom(random, fonts) {
  return {
    font: fontNamed(random.pick(fonts), random.pick([400, 400, 700])),
    ...random.pick(PALETTES),
    /** As a share of a cell. */
    letterSize: random.between(0.5, 0.78),
    isSmall: random.chance(0.25),
    rules: random.pick(["none", "border", "lines", "boxes"]),
    listPlace: random.pick(["below", "below", "right", "left", "above"]),
    listCase: random.pick(["capitals", "small", "initial"]),
    bullet: random.pick(["", "", "", "box", "dot", "number"]),
    hasClutter: random.chance(0.5),
  };
}

/** All in cells of the grid. */
export function layoutOf({ width, height, words }, { listPlace }) {
  const isBeside = listPlace === "left" || listPlace === "right";
  const [columnWidth, lineHeight] = [5.6, 0.85];
  const columns = isBeside
    ? Math.ceil((words.length * lineHeight) / height)
    : Math.max(1, Math.floor(width / columnWidth));
  const lines = Math.ceil(words.length / columns);
  const [listWidth, listHeight] = [columns * columnWidth + 0.8, lines * lineHeight + 0.8];
  const grid = [
    1 + (listPlace === "left" && listWidth),
    3.4 + (listPlace === "above" && listHeight),
  ];
  const list = [
    1 + (listPlace === "right" && width + 0.8),
    3.4 + (listPlace === "below" && height + 0.8),
  ];
  const size = [2 + width + (isBeside && listWidth), 5.2 + height + (!isBeside && listHeight)];
  return { grid, list, size, lines, columnWidth, lineHeight };
}

function drawGrid(pen, { rows, width, height }, style, cell) {
  pen.font = `${style.letterSize * cell}px ${style.font}`;
  pen.textAlign = "center";
  if (style.rules === "border")
    pen.strokeRect(-cell / 8, -cell / 8, (width + 0.25) * cell, (height + 0.25) * cell);
  const inset = style.rules === "boxes" ? 0.05 : 0;
  for (const [y, row] of rows.entries()) {
    for (const [x, letter] of row.entries()) {
      const box = [x + inset, y + inset, 1 - 2 * inset, 1 - 2 * inset].map((side) => side * cell);
      if (style.rules === "lines" || style.rules === "boxes") pen.strokeRect(...box);
      const baseline = y + 0.5 + style.letterSize * (style.isSmall ? 0.27 : 0.35);
      pen.fillText(
        style.isSmall ? letter.toLowerCase() : letter,
        (x + 0.5) * cell,
        baseline * cell,
      );
    }
  }
}

function drawList(pen, { words }, style, { lines, columnWidth, lineHeight }, cell) {
  pen.font = `${0.5 * cell}px ${style.font}`;
  pen.textAlign = "left";
  for (const [at, word] of words.entries()) {
    const x = Math.floor(at / lines) * columnWidth * cell;
    const y = ((at % lines) * lineHeight + 0.6) * cell;
    const small = { capitals: word.length, small: 0, initial: 1 }[style.listCase];
    const bullet = { dot: "• ", number: `${at + 1}. ` }[style.bullet] ?? "";
    const indent = style.bullet === "box" ? 0.6 * cell : 0;
    if (indent) pen.strokeRect(x, y - 0.36 * cell, 0.36 * cell, 0.36 * cell);
    pen.fillText(bullet + word.slice(0, small) + word.slice(small).toLowerCase(), x + indent, y);
  }
}

function drawClutter(pen, style, [width, height], cell) {
  pen.font = `${0.36 * cell}px ${style.font}`;
  pen.textAlign = "left";
  pen.fillText("Name: ______________", cell, 0.8 * cell);
  pen.fillText("Find and circle all of the hidden words.", cell, 2.75 * cell);
  pen.fillText("© Printable Puzzles, page 7", cell, (height - 0.5) * cell);
  pen.fillStyle = style.trim;
  for (const [x, y] of [
    [width - 0.9, 0.9],
    [width - 1.1, height - 0.9],
  ]) {
    pen.beginPath();
    for (let point = 0; point < 10; point++) {
      const [radius, angle] = [point % 2 ? 0.3 : 0.7, (point * Math.PI) / 5];
      pen.lineTo((x + radius * Math.sin(angle)) * cell, (y - radius * Math.cos(angle)) * cell);
    }
    pen.fill();
  }
}

export function drawSheet(pen, puzzle, style, cell) {
  const layout = layoutOf(puzzle, style);
  const [width, height] = layout.size;
  pen.fillStyle = style.paper;
  pen.fillRect(0, 0, width * cell, height * cell);
  Object.assign(pen, { fillStyle: style.ink, strokeStyle: style.trim, lineWidth: cell / 32 });
  Object.assign(pen, { font: `${0.9 * cell}px ${style.font}`, textAlign: "center" });
  pen.fillText(puzzle.title, (width / 2) * cell, 2 * cell);
  for (const [[x, y], draw] of [
    [layout.grid, () => drawGrid(pen, puzzle, style, cell)],
    [layout.list, () => drawList(pen, puzzle, style, layout, cell)],
  ]) {
    pen.save();
    pen.translate(x * cell, y * cell);
    draw();
    pen.restore();
  }
  if (style.hasClutter) drawClutter(pen, style, layout.size, cell);
}
