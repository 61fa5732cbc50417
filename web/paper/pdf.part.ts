// Sheets and their keys as a PDF, with real text in an embedded font.
import packedFont from "@expo-google-fonts/noto-sans/500Medium/NotoSans_500Medium.ttf";
import { create, registerFormat } from "fontkit/core";
import { TTFFont } from "fontkit/formats/TTFFont";
import PDFDocument from "pdfkit";
import { toBytes } from "pdfkit/output";
import { refusal } from "../api/problem.ts";
import type { Sheet } from "../api/words-making.ts";
import { unpack } from "../worker/packed.ts";
import { areOfOneList, type Look, layOut, titleOn } from "./layout.ts";
import type { Mark } from "./marks.ts";
import { fitsOnePage, MAX_PAGE_SIDE, type Paper } from "./page-size.ts";
import { Pen, printable } from "./pen.ts";

export interface PdfOptions extends Look {
  paper?: Paper | undefined;
  signal?: AbortSignal | undefined;
}

/** The longest that the page, or Ctrl-C, is kept waiting. */
const TURN_MS = 50;

registerFormat(TTFFont);

function checkLetters(marks: Mark[], font: TTFFont, title: string): void {
  const text = printable(marks.map((mark) => ("text" in mark ? mark.text : "")).join(""));
  const lacking = [...new Set(text)].find(
    (character) => !font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0),
  );
  if (!lacking) return;
  const cause =
    `"${title}" has "${lacking}", and a PDF can have only Latin, Greek and Cyrillic letters; ` +
    "use Print on Parlour's page, which can also save a PDF";
  throw refusal("script-not-in-pdf", "", cause);
}

function checkSize(sheet: Sheet): void {
  if (fitsOnePage(sheet)) return;
  const size = `${sheet.width}x${sheet.height}`;
  const cause = `a page holds a grid of up to ${MAX_PAGE_SIDE}x${MAX_PAGE_SIDE}, and this is ${size}`;
  throw refusal("too-large-for-a-page", "", cause);
}

/** The sheets, one to a page, and then their keys. */
export async function writePdf(sheets: readonly Sheet[], options: PdfOptions): Promise<Uint8Array> {
  const { paper = "a4", signal } = options;
  sheets.forEach(checkSize);
  const bytes = new Uint8Array(await unpack(packedFont));
  const font = create(bytes) as TTFFont;
  const [first] = sheets;
  const name = first && areOfOneList(sheets) ? titleOn(sheets, first, options) : options.title;
  const pdf = new PDFDocument({
    autoFirstPage: false,
    font: bytes as unknown as string,
    info: { Title: name || "Word searches", Creator: "Parlour" },
  });
  const pen = new Pen(pdf);
  const written = toBytes(pdf);
  let turnStart = performance.now();
  for (const isKey of [false, true]) {
    for (const [index, sheet] of sheets.entries()) {
      const { marks } = layOut(sheets, index, isKey, options);
      checkLetters(marks, font, titleOn(sheets, sheet, options));
      pdf.addPage({ size: paper.toUpperCase(), margin: 0 });
      pen.draw(marks);
      if (performance.now() - turnStart < TURN_MS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      signal?.throwIfAborted();
      turnStart = performance.now();
    }
  }
  pdf.end();
  return written;
}
