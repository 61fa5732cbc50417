import { convertSVGTextToPath, Path2D } from "@napi-rs/canvas";
import { readPicture } from "../../public/library/node.js";
import { coverPage, pageObjects, pdfOf, rawPdf, scannedPdf, textPage } from "../pictures/pdf.ts";
import {
  canvasOf,
  gridText,
  OTHER_PUZZLE,
  PLAIN,
  PUZZLE,
  puzzleText,
} from "../pictures/samples.ts";
import { fontNamed } from "../pictures/sheet.ts";
import { clean, expect, test } from "../support/cli.ts";

const BUSY = { ...PLAIN, rules: "lines", bullet: "number", hasClutter: true };

test("takes the first page that has a grid, or the one that is asked for", async ({ cli }) => {
  const pages = [
    coverPage(PLAIN),
    textPage(PUZZLE, BUSY),
    textPage(OTHER_PUZZLE, { ...PLAIN, listPlace: "right" }),
  ];
  cli.write({ "book.pdf": pdfOf(...pages) });
  const { stdout, stderr } = await cli.run("read book.pdf");
  expect(stdout).toBe(puzzleText(PUZZLE));
  expect(stderr).toContain("read page 2 of 3 (--page chooses another)");
  expect(await cli.run("read book.pdf --page 3")).toEqual(clean(puzzleText(OTHER_PUZZLE)));
  for (const [page, cause] of [
    ["1", "no grid was found on page 1"],
    ["4", "there is no page 4; the last is page 3"],
  ]) {
    const refusal = await cli.run(`words book.pdf --page ${page}`);
    expect([refusal.status, refusal.stderr]).toEqual([2, expect.stringContaining(cause)]);
  }
});

const SCRIPTS = {
  cyrillic: "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЯ",
  hebrew: "אבגדהוזחטיכלמנסעפצקרשתאבגד",
};

for (const [script, alphabet] of Object.entries(SCRIPTS)) {
  test(`reads ${script} text exactly`, async () => {
    const spelt = (text) => text.replace(/[A-Z]/g, (letter) => alphabet[letter.charCodeAt(0) - 65]);
    const [rows, words] = [PUZZLE.rows.map((row) => row.map(spelt)), PUZZLE.words.map(spelt)];
    const style = { ...PLAIN, font: fontNamed("arimo", 400, script) };
    const read = await readPicture(pdfOf(textPage({ ...PUZZLE, title: "", rows, words }, style)));
    expect(read.tiles.map(({ letter }) => letter)).toEqual(rows.flat());
    expect(read.words.map(({ entry }) => entry)).toEqual(words);
  });
}

test("reads rows of typed text on a page that is turned", async ({ cli }) => {
  const lines = [...gridText(PUZZLE).split("\n"), PUZZLE.words.slice(0, 4).join(", ")];
  const content = `BT /F 14 Tf 20 TL 40 700 Td ${lines.map((line) => `(${line}) '`).join(" ")} ET`;
  const resources = "/Font <</F <</Type/Font /Subtype/Type1 /BaseFont/Courier>> >>";
  cli.write({ "typed.pdf": rawPdf(pageObjects({ content, resources, keys: "/Rotate 90" })) });
  const text = `${gridText(PUZZLE)}\n${PUZZLE.words.slice(0, 4).join("\n")}\n`;
  expect(await cli.run("read typed.pdf")).toEqual(clean(text));
});

test("reads a scan as a picture", async ({ cli }) => {
  cli.write({ "scan.pdf": scannedPdf(canvasOf()) });
  expect(await cli.run("read scan.pdf")).toEqual(clean(puzzleText(PUZZLE)));
});

test("reads letters that were turned into outlines as a picture", async () => {
  const letters = PUZZLE.rows.flatMap((row, y) =>
    row.map(
      (letter, x) =>
        `<text x="${30 + 24 * x}" y="${40 + 24 * y}" font-size="15" font-family="${PLAIN.font}">${letter}</text>`,
    ),
  );
  const svg = String(
    convertSVGTextToPath(
      `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300">${letters.join("")}</svg>`,
    ),
  );
  const draw = (pen) => {
    for (const [, x, y, path] of svg.matchAll(/translate\((\d+) (\d+)\)" d="([^"]+)"/g)) {
      pen.setTransform(1, 0, 0, 1, Number(x), Number(y));
      pen.fill(new Path2D(path));
    }
  };
  const { tiles } = await readPicture(pdfOf({ size: [400, 300], draw }));
  expect(tiles.map(({ letter }) => letter)).toEqual(PUZZLE.rows.flat());
});

const KEY = `<${"5A".repeat(32)}>`;
const LOCK = `/ID [<01> <01>] /Encrypt <</Filter/Standard /V 1 /R 2 /P -4 /O ${KEY} /U ${KEY}>>`;

const REFUSALS = {
  "is locked": [rawPdf(pageObjects({ content: "" }), LOCK), "the PDF is locked"],
  "is damaged": [Buffer.from("%PDF-1.7\n1 0 obj\n<</Type"), "the PDF is damaged"],
  "has too many pages": [
    rawPdf(pageObjects({ content: "", count: 501 })),
    "the PDF has 501 pages, and the limit is 500",
  ],
};

for (const [name, [bytes, cause]] of Object.entries(REFUSALS)) {
  test(`refuses a PDF that ${name}`, async ({ cli }) => {
    cli.write({ "bad.pdf": bytes });
    const { status, stderr } = await cli.run("words bad.pdf");
    expect([status, stderr]).toEqual([2, expect.stringContaining(`bad.pdf: ${cause}`)]);
  });
}
