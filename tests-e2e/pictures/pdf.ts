import { PDFDocument } from "@napi-rs/canvas";
import { drawSheet, layoutOf } from "./sheet.ts";

const CELL_POINTS = 24;

/** Each page is its size and what draws it. */
export function pdfOf(...pages) {
  const document = new PDFDocument();
  for (const { size, draw } of pages) {
    draw(document.beginPage(...size));
    document.endPage();
  }
  return document.close();
}

export const textPage = (puzzle, style) => ({
  size: layoutOf(puzzle, style).size.map((side) => side * CELL_POINTS),
  draw: (pen) => drawSheet(pen, puzzle, style, CELL_POINTS),
});

export const coverPage = ({ font }) => ({
  size: [400, 600],
  draw: (pen) => Object.assign(pen, { font: `30px ${font}` }).fillText("My Puzzles", 90, 200),
});

/** A PDF with no table of offsets, which readers make afresh. An object may be text or bytes. */
export function rawPdf(objects, trailer = "") {
  const parts = objects.flatMap((object, at) => [`${at + 1} 0 obj\n`, object, "\nendobj\n"].flat());
  const whole = ["%PDF-1.4\n", ...parts, `trailer <</Root 1 0 R ${trailer}>>\n%%EOF\n`];
  return Buffer.concat(whole.map((part) => Buffer.from(part)));
}

const stream = (keys, bytes) => [
  `<<${keys} /Length ${bytes.length}>> stream\n`,
  bytes,
  "\nendstream",
];

/** The objects of `count` pages that are all alike. `others` are numbered from 4. */
export function pageObjects({ content, resources = "", keys = "", others = [], count = 1 }) {
  const page = `<</Type/Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents 3 0 R /Resources <<${resources}>> ${keys}>>`;
  const kids = Array.from({ length: count }, (_, at) => `${4 + others.length + at} 0 R`);
  return [
    "<</Type/Catalog /Pages 2 0 R>>",
    `<</Type/Pages /Count ${count} /Kids [${kids.join(" ")}]>>`,
    stream("", content),
    ...others,
    ...kids.map(() => page),
  ];
}

/** As a scanner writes one: a JPEG, and no text. */
export function scannedPdf(canvas) {
  const { width, height } = canvas;
  const keys = `/Subtype/Image /Width ${width} /Height ${height} /ColorSpace/DeviceRGB /BitsPerComponent 8 /Filter/DCTDecode`;
  const scale = Math.min(600 / width, 800 / height);
  return rawPdf(
    pageObjects({
      content: `${width * scale} 0 0 ${height * scale} 0 0 cm /Scan Do`,
      resources: "/XObject <</Scan 4 0 R>>",
      others: [stream(keys, canvas.toBuffer("image/jpeg"))],
    }),
  );
}
