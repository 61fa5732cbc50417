import { createCanvas } from "@napi-rs/canvas";
import { readPicture, searchGrids } from "../../public/library/node.js";
import { pictureFrom } from "../pictures/capture.ts";
import {
  canvasOf,
  gridAlone,
  gridText,
  listAlone,
  PUZZLE,
  pngOf,
  puzzleText,
  smudged,
} from "../pictures/samples.ts";
import { clean, expect, test } from "../support/cli.ts";

const withoutTimes = (json) =>
  JSON.parse(json, (key, value) => (/seconds/i.test(key) ? undefined : value));

test("a picture gives the results of its text, on the command line and in the library", async ({
  cli,
}) => {
  const [grid, list] = puzzleText(PUZZLE).split("\n\n");
  cli.write({ "puzzle.png": pngOf(), "grid.txt": grid, "list.txt": list });
  const fromText = withoutTimes((await cli.run("words grid.txt list.txt --once --json")).stdout);
  const { status, stdout, stderr } = await cli.run("words puzzle.png --once --json");
  expect([status, stderr]).toEqual([0, expect.not.stringContaining("puzzle.png")]);
  expect(withoutTimes(stdout)).toEqual(fromText);
  expect(await searchGrids(pngOf())).toEqual(await searchGrids(grid, list));
});

const LOOKS = {
  "small letters in ruled cells": [
    "screenshot",
    { isSmall: true, rules: "lines", listPlace: "left" },
  ],
  "light print on dark": [
    "scan",
    { paper: "#123", ink: "#eee", listPlace: "above", bullet: "number" },
  ],
  "boxed letters in perspective and shadow": [
    "photo",
    { rules: "boxes", listPlace: "right", bullet: "box" },
  ],
};

for (const [name, [capture, style]] of Object.entries(LOOKS)) {
  test(`reads a ${capture} of ${name}`, async () => {
    const { bytes } = pictureFrom(3, capture, {
      puzzle: PUZZLE,
      style: { ...style, hasClutter: true },
    });
    const { title, width, tiles, words } = await readPicture(bytes);
    expect({
      title,
      width,
      tiles: tiles.map(({ letter }) => letter),
      words: words.map(({ entry }) => entry.toUpperCase()),
    }).toEqual({
      title: PUZZLE.title,
      width: PUZZLE.width,
      tiles: PUZZLE.rows.flat(),
      words: PUZZLE.words,
    });
  });
}

test("reads a sheet that is upside down, and says where its tiles are", async () => {
  const sheet = canvasOf();
  const canvas = createCanvas(sheet.width, sheet.height);
  const pen = canvas.getContext("2d");
  pen.setTransform(-1, 0, 0, -1, sheet.width, sheet.height);
  pen.drawImage(sheet, 0, 0);
  const { tiles } = await readPicture(canvas.toBuffer("image/jpeg"));
  expect(tiles.map(({ letter }) => letter)).toEqual(PUZZLE.rows.flat());
  const corners = [40, 136, 80, 136, 40, 176].map(
    (place, at) => [sheet.width, sheet.height][at % 2] - place,
  );
  for (const [at, place] of tiles[0].patch.entries())
    expect(Math.abs(place - corners[at])).toBeLessThan(4);
});

test("the list may be a second picture", async ({ cli }) => {
  cli.write({ "grid.png": gridAlone(), "list.png": listAlone() });
  expect(await cli.run("read grid.png list.png")).toEqual(clean(puzzleText(PUZZLE)));
});

test("a typed list mends a doubtful tile, and a grid mends a misread word", async ({ cli }) => {
  const { x, y, letter, puzzle } = smudged();
  cli.write({ "grid.png": pngOf({ ...puzzle, words: [] }), "list.txt": PUZZLE.words.join("\n") });
  const { stdout, stderr } = await cli.run("words grid.png list.txt --once --json");
  expect(stderr).toMatch(
    new RegExp(`tile at ${x}, ${y} looked like ., but a listed word needs ${letter}`),
  );
  expect(JSON.parse(stdout).missing).toEqual([]);

  const word = PUZZLE.words.find(({ length }) => length > 6);
  const misprint = `${word.slice(0, 3)}X${word.slice(4)}`;
  const words = PUZZLE.words.map((other) => (other === word ? misprint : other));
  cli.write({ "misprint.png": pngOf({ ...PUZZLE, words: [...words, "ZIGZAGGED"] }) });
  const read = await cli.run("read misprint.png");
  expect(read.stdout).toContain(`${gridText(PUZZLE)}\n${PUZZLE.words.join("\n")}\nZIGZAGGED\n`);
  expect(read.stderr).toContain(`a word looked like "${misprint}", but the grid has ${word}`);
});

function hugePng() {
  const bytes = pngOf();
  for (const at of [16, 20]) bytes.writeUInt32BE(30_000, at);
  return bytes;
}

const REFUSALS = {
  "no grid": [listAlone, /no grid was found: it needs .* try a sharper picture/],
  "one pixel": [() => createCanvas(1, 1).toBuffer("image/png"), /no grid was found/],
  "half of a PNG": [() => pngOf().subarray(0, 9000), /damaged or cut short/],
  "half of a JPEG": [
    () => canvasOf().toBuffer("image/jpeg").subarray(0, 9000),
    /damaged or cut short/,
  ],
  "too many pixels": [hugePng, /30000x30000 pixels, and the limit is 64 million/],
  "a format for browsers": [() => canvasOf().toBuffer("image/webp"), /save it as PNG or JPEG/],
};

for (const [name, [bytes, cause]] of Object.entries(REFUSALS)) {
  test(`refuses a picture with ${name}`, async ({ cli }) => {
    cli.write({ "bad.img": bytes() });
    const { status, stdout, stderr } = await cli.run("words bad.img --once --json");
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/^error: bad\.img: [^\n]*\n$/);
    expect(stderr).toMatch(cause);
  });
}

test("a grid that starts as a picture's signature does is still text", async () => {
  expect((await searchGrids("BMXAB\nCDEFG\nHIJKL\nMNOPQ", "bmx")).missing).toEqual([]);
});

test("a reading can be stopped", async () => {
  const stopper = new AbortController();
  const reading = readPicture(pngOf(), { signal: stopper.signal });
  stopper.abort(new Error("Enough"));
  await expect(reading).rejects.toThrow("Enough");
});
