// Draws a layout's marks with PDFKit.
import { INK, type Mark, type Shape, type Writing } from "./marks.ts";
import { PAGE } from "./page-size.ts";

/** What PDFKit keeps of the font in use, and does not publish. */
interface EmbeddedFont {
  id: string;
  ref(): unknown;
  encode(text: string): [codes: string[]];
  widthOfString(text: string, size: number): number;
}

/** Without what can have no shape of its own on paper. */
export const printable = (text: string) =>
  text.replace(/\s/g, " ").replace(/[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu, "");

const isLoneLetter = ({ text, isCentred }: Writing) => isCentred && /^\p{L}$/u.test(text);

export class Pen {
  private readonly pdf: PDFKit.PDFDocument;
  private readonly font: EmbeddedFont;
  private readonly glyphs = new Map<string, { code: string; width: number }>();

  constructor(pdf: PDFKit.PDFDocument) {
    this.pdf = pdf;
    this.font = (pdf as unknown as { _font: EmbeddedFont })._font;
  }

  /** In the middle of the page in hand, with the shapes under the writing. */
  draw(marks: Mark[]): void {
    const { pdf } = this;
    pdf.translate((pdf.page.width - PAGE.width) / 2, (pdf.page.height - PAGE.height) / 2);
    pdf.lineCap("round").lineJoin("round");
    for (const shape of marks.filter((mark) => "path" in mark)) this.drawShape(shape);

    const writings = marks.filter((mark) => "text" in mark);
    for (const colour of new Set(writings.map((writing) => writing.colour ?? INK))) {
      const own = writings.filter((writing) => (writing.colour ?? INK) === colour);
      pdf.fillColor(colour);
      for (const writing of own) if (!isLoneLetter(writing)) this.write(writing);
      this.writeLetters(own.filter(isLoneLetter));
    }
  }

  private drawShape({ path, stroke, width, fill }: Shape): void {
    const { pdf } = this;
    pdf.strokeColor(stroke).lineWidth(width);
    if (fill) pdf.fillColor(fill).path(path).fillAndStroke();
    else pdf.path(path).stroke();
  }

  private write({ text, x, y, size, isCentred }: Writing): void {
    const shown = printable(text);
    const left = isCentred ? x - this.font.widthOfString(shown, size) / 2 : x;
    this.pdf.fontSize(size).text(shown, left, y, { lineBreak: false, baseline: "alphabetic" });
  }

  /** All at once. A call to `text` for each tile would make a book three times as slow. */
  private writeLetters(letters: Writing[]): void {
    const { pdf, font, glyphs } = this;
    const operators = letters.map(({ text, x, y, size }) => {
      const glyph = glyphs.get(text) ?? {
        code: font.encode(text)[0].join(""),
        width: font.widthOfString(text, 1),
      };
      glyphs.set(text, glyph);
      const matrix = [size, 0, 0, -size, x - (glyph.width * size) / 2, y];
      return `${matrix.map((number) => Math.round(100 * number) / 100).join(" ")} Tm <${glyph.code}> Tj`;
    });
    pdf.page.fonts[font.id] = font.ref();
    pdf.addContent(["BT", `/${font.id} 1 Tf`, ...operators, "ET"].join("\n"));
  }
}
