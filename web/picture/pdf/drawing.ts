// Follows a page's operators, as PDF.js lists them, to where its letters, shapes and images land.
// PDF.js's own text has a place only for each run of letters, and its own drawing needs a canvas.
import { OPS } from "unpdf/pdfjs";
import type { PrintedLetter } from "../types.ts";
import { applied, composed, IDENTITY, type Matrix } from "./matrix.ts";

export interface Shape {
  /** PDF.js's codes for moves, lines and curves, each followed by its coordinates. */
  path: ArrayLike<number>;
  isEvenOdd: boolean;
  matrix: Matrix;
  colour: string;
}

export interface PlacedImage {
  /** The image, or the name under which PDF.js keeps it. */
  source: unknown;
  /** Takes the unit square to the page. */
  matrix: Matrix;
  /** For a stencil, the colour that goes through it. */
  colour?: string;
}

export interface Drawing {
  letters: PrintedLetter[];
  /** From the back to the front. */
  layers: (Shape | PlacedImage)[];
}

/** A number moves the pen back, in thousandths of the font's size. */
type Glyphs = (number | { unicode: string; width: number; isSpace: boolean })[];

/** A scan's hidden text is some other recogniser's, which knew nothing of grids. */
const INVISIBLE = 3;

/** In sizes of the font. */
const CAPITAL_HEIGHT = 0.7;

const FILLS: number[] = [OPS.fill, OPS.fillStroke, OPS.closeFillStroke];
const EVEN_ODD_FILLS: number[] = [OPS.eoFill, OPS.eoFillStroke, OPS.closeEOFillStroke];

const FIRST_STATE = {
  matrix: IDENTITY,
  colour: "#000000",
  size: 0,
  glyphUnit: 0,
  letterSpacing: 0,
  wordSpacing: 0,
  stretch: 1,
  leading: 0,
  rise: 0,
  mode: 0,
};

/** The state that the operators share. */
class Pen {
  readonly drawing: Drawing = { letters: [], layers: [] };
  private readonly unitOf: (font: string) => number;
  private readonly saved: (typeof FIRST_STATE)[] = [];
  private state: typeof FIRST_STATE;
  private line = IDENTITY;
  private advance = 0;

  constructor(matrix: Matrix, unitOf: (font: string) => number) {
    this.state = { ...FIRST_STATE, matrix };
    this.unitOf = unitOf;
  }

  readonly operators = {
    save: () => this.saved.push({ ...this.state }),
    restore: () => this.set(this.saved.pop() ?? {}),
    transform: (...matrix: Matrix) => this.set({ matrix: composed(this.state.matrix, matrix) }),
    paintFormXObjectBegin: (matrix: Matrix | null) => {
      this.operators.save();
      this.operators.transform(...(matrix ?? IDENTITY));
    },
    paintFormXObjectEnd: () => this.operators.restore(),
    setFillRGBColor: (colour: string) => this.set({ colour }),
    setFont: (font: string, size: number) => this.set({ size, glyphUnit: this.unitOf(font) }),
    setCharSpacing: (letterSpacing: number) => this.set({ letterSpacing }),
    setWordSpacing: (wordSpacing: number) => this.set({ wordSpacing }),
    setHScale: (percent: number) => this.set({ stretch: percent / 100 }),
    setLeading: (leading: number) => this.set({ leading }),
    setTextRise: (rise: number) => this.set({ rise }),
    setTextRenderingMode: (mode: number) => this.set({ mode }),
    beginText: () => this.startLine(IDENTITY),
    setTextMatrix: (matrix: Matrix) => this.startLine([...matrix]),
    moveText: (x: number, y: number) => this.startLine(composed(this.line, [1, 0, 0, 1, x, y])),
    setLeadingMoveText: (x: number, y: number) => {
      this.set({ leading: -y });
      this.operators.moveText(x, y);
    },
    nextLine: () => this.operators.moveText(0, -this.state.leading),
    showText: (glyphs: Glyphs) => this.write(glyphs),
    constructPath: (use: number, [path]: [Shape["path"] | null]) => {
      const isEvenOdd = EVEN_ODD_FILLS.includes(use);
      const { matrix, colour } = this.state;
      if (path && (isEvenOdd || FILLS.includes(use))) this.lay({ path, isEvenOdd, matrix, colour });
    },
    paintImageXObject: (source: string) => this.lay({ source, matrix: this.state.matrix }),
    paintInlineImageXObject: (source: object) => this.lay({ source, matrix: this.state.matrix }),
    paintImageMaskXObject: (stencil: { data: unknown }) => {
      const source = typeof stencil.data === "string" ? stencil.data : stencil;
      this.lay({ source, matrix: this.state.matrix, colour: this.state.colour });
    },
  };

  private set(change: Partial<typeof FIRST_STATE>): void {
    Object.assign(this.state, change);
  }

  private lay(layer: Shape | PlacedImage): void {
    this.drawing.layers.push(layer);
  }

  private startLine(line: Matrix): void {
    this.line = line;
    this.advance = 0;
  }

  private write(glyphs: Glyphs): void {
    const { size, glyphUnit, letterSpacing, wordSpacing, stretch, mode } = this.state;
    for (const glyph of glyphs) {
      if (typeof glyph === "number") {
        this.advance -= (glyph / 1000) * size * stretch;
        continue;
      }
      const width = glyph.width * glyphUnit * size * stretch;
      if (mode !== INVISIBLE) this.place(glyph.unicode, width);
      this.advance += width + (letterSpacing + (glyph.isSpace ? wordSpacing : 0)) * stretch;
    }
  }

  /** A ligature's letters share its width, and an accent joins the letter before it. */
  private place(unicode: string, width: number): void {
    const { letters } = this.drawing;
    const matrix = composed(this.state.matrix, this.line);
    const [across, up] = [Math.hypot(matrix[0], matrix[1]), Math.hypot(matrix[2], matrix[3])];
    const height = CAPITAL_HEIGHT * this.state.size;
    const texts = unicode.normalize("NFKC").match(/\p{M}+|[^\s\p{C}]\p{M}*/gu) ?? [];
    const share = width / texts.length;
    for (const [at, text] of texts.entries()) {
      const last = letters.at(-1);
      if (last && /^\p{M}/u.test(text)) {
        last.text += text;
      } else if (across * up * height !== 0) {
        const [x, y] = applied(
          matrix,
          this.advance + (at + 0.5) * share,
          this.state.rise + height / 2,
        );
        const size = { width: Math.abs(share * across), height: Math.abs(height * up) };
        letters.push({ text, x, y, ...size, slant: [matrix[0] / across, matrix[1] / across] });
      }
    }
  }
}

/** `unitOf` gives the unit of a font's glyph widths, as a share of its size. */
export function drawingOf(
  { fnArray, argsArray }: { fnArray: number[]; argsArray: (unknown[] | null)[] },
  matrix: Matrix,
  unitOf: (font: string) => number,
): Drawing {
  const pen = new Pen(matrix, unitOf);
  const operators = new Map(
    Object.entries(pen.operators).map(([name, operator]) => [
      OPS[name as keyof typeof pen.operators] as number,
      operator as (...args: unknown[]) => unknown,
    ]),
  );
  for (const [at, code] of fnArray.entries()) operators.get(code)?.(...(argsArray[at] ?? []));
  return pen.drawing;
}
