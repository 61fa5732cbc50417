import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  ANIMALS_FOUND,
  PUZZLE_FILES,
  RESULTS,
  randomRows,
  WORD_FILES,
  withoutTime,
} from "./puzzles.ts";
import { expect, PUBLIC, test } from "./site.ts";

/** The width of the strips that hold the coordinates. */
const AXIS = 26;

async function tilePosition(app, x, y, side = 5) {
  const scale = ((await app.grid.boundingBox()).width - AXIS) / side;
  return { position: { x: AXIS + (x + 0.5) * scale, y: AXIS + (y + 0.5) * scale } };
}

const shapesIn = async (path) => ((await path.getAttribute("d")).match(/M/g) ?? []).length;

const SHORT_WORDS = readFileSync(join(PUBLIC, "node/words-short.txt"));

test.beforeEach(({ app }) => app.open());

test.describe("a game", () => {
  test.beforeEach(async ({ app }) => {
    await app.drop(WORD_FILES);
    await expect(app.words).toHaveCount(5);
  });

  test("is drawn with every word's direction, coordinates and the QU mark", async ({ app }) => {
    const ends = await app.game.locator(".strands path:last-child").all();
    const counts = await Promise.all(ends.map(shapesIn));
    expect(counts.reduce((a, b) => a + b)).toBe(2 * 5);
    await expect(app.game.locator(".axes text")).toHaveText([..."0123401234"]);
    await expect(app.game.locator(".qu-mark")).toHaveCount(1);
  });

  test("links a word to its tiles by pointer and by keyboard", async ({ app, page }) => {
    const lit = app.game.locator(".lit-tiles");
    await app.words.first().hover();
    await expect(app.game).toContainText(
      "quiet: 5 points, from 0, 0 going east, with Q standing for QU",
    );
    expect(await shapesIn(lit)).toBe(4);
    await page.getByRole("listbox", { name: "Words found" }).focus();
    for (let press = 0; press < 3; press++) await page.keyboard.press("ArrowDown");
    await expect(app.game).toContainText("dog: 3 points, from 4, 3 going north");
    expect(await shapesIn(lit)).toBe(3);
  });

  test("links a tile to its words by pointer and by keyboard", async ({ app, page }) => {
    const grid = page.getByRole("application");
    await grid.hover(await tilePosition(app, 1, 2));
    await expect(app.game).toContainText("A at 1, 2 is in cat");
    await expect(page.locator(".linked strong")).toHaveText(["cat"]);
    await grid.click(await tilePosition(app, 4, 2));
    await app.expectWords(["dog"]);
    for (const key of ["Down", "Down", "Left", "Left"]) await page.keyboard.press(`Arrow${key}`);
    await app.expectWords(["tot", "tot"]);
    await page.keyboard.press("Escape");
    await expect(app.words).toHaveCount(5);
  });

  test("has a list that can be sorted and filtered", async ({ app, page }) => {
    await app.choose("Order", "A to Z");
    await app.expectWords(["cat", "dog", "quiet", "tot", "tot"]);
    await page.getByLabel("Containing").fill("t");
    await app.expectWords(["cat", "quiet", "tot", "tot"]);
    await app.choose("Letters", "4+");
    await app.expectWords(["quiet"]);
  });

  test("follows the rule and the reading of Q", async ({ app }) => {
    await app.choose("Q tile", "Only Q");
    await app.expectWords(["cat", "dog", "tot", "tot"]);
    await app.solveAs("A board, where words bend");
    await expect(app.game).toContainText("5 points from 4 words");
    await app.words.first().click();
    await expect(app.game).toContainText(/quiet: 2 points, from 0, 0 going (→\W?){3},/);
  });

  test("can be downloaded before the timing loop ends, which gives an average", async ({ app }) => {
    const { name, text } = await app.download("Download results.txt");
    expect([name, withoutTime(text)]).toEqual(["results.txt", RESULTS]);
    await expect(app.totals).toContainText(
      /Average search[\d.]+ [µm]s.*Over [\d,]+ searches in [5-9]/,
    );
  });

  test("can be saved as a picture that stands alone", async ({ app, page }) => {
    const { name, text } = await app.download("Download SVG");
    expect(name).toBe("game-1.svg");
    await page.goto(`file://${app.save({ [name]: text })}`);
    await expect(page.locator("svg:root text", { hasText: "QIETX" })).toBeVisible();
    await expect(page.locator(".strands path").first()).toHaveAttribute("stroke", /^#/);
  });
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a tap links words and tiles both ways", async ({ app, page }) => {
    await app.drop(WORD_FILES);
    await app.words.nth(1).tap();
    await expect(app.game).toContainText("cat: 3 points");
    await expect(app.grid).toBeInViewport({ ratio: 0.9 });
    await page.getByRole("application").tap(await tilePosition(app, 4, 2));
    await app.expectWords(["dog"]);
  });

  test("a word search has its grid first", async ({ app }) => {
    await app.drop(PUZZLE_FILES);
    await expect(app.grid).toBeInViewport({ ratio: 1 });
    const top = async (part) => (await part.boundingBox()).y;
    expect(await top(app.grid)).toBeLessThan(await top(app.button(/^Grids/)));
  });

  test("a tap on a game brings its grid into view", async ({ app, page }) => {
    await app.drop(WORD_FILES);
    await page.getByRole("option", { name: /^Game 2/ }).tap();
    await app.expectWords(["cat"]);
    await expect(app.grid).toBeInViewport({ ratio: 0.9 });
  });
});

test("a search past its limit ends with the reason", async ({ app }) => {
  const runs = Array.from({ length: 20 }, (_, length) => "a".repeat(length + 1));
  await app.drop({
    "games.txt": `${"A".repeat(1000)}\n`.repeat(1000),
    "words.txt": `${runs.join("\n")}\n${SHORT_WORDS}`,
  });
  await expect(app.alert).toContainText("games.txt, line 1: the listed words occur more than");
});

for (const side of [100, 1000]) {
  test(`a grid of ${side} by ${side} is drawn a part at a time`, async ({ app, page }) => {
    const rows = randomRows(side, side);
    rows.push(`${rows.pop().slice(0, -5)}ZEBRA`);
    await app.drop({ "grid.txt": rows.join("\n"), "words.txt": SHORT_WORDS });
    await expect(app.words.first()).toBeVisible();
    await page.getByRole("application").evaluate((grid) => grid.scrollTo(1e6, 1e6));
    await page.getByLabel("Containing").fill("zebra");
    await app.words.first().click();
    await expect(app.game).toContainText(`from ${side - 5}, ${side - 1} going east`);
    await app.press("Zoom out");
    expect(await app.game.locator("svg *").count()).toBeLessThan(300);
  });
}

test("a straight word is one stroke, however long and crowded", async ({ app }) => {
  const runs = Array.from({ length: 11 }, (_, index) => "a".repeat(index + 2));
  await app.drop({ "grid.txt": "A".repeat(12), "words.txt": runs.join("\n") });
  await expect(app.game).toContainText("11 words found");
  const lines = await app.game.locator(".strands path:first-child").all();
  const counts = await Promise.all(lines.map(shapesIn));
  expect(counts.reduce((a, b) => a + b)).toBe(132);
});

test("a lone 4×4 board is offered the classic rule", async ({ app }) => {
  await app.drop({ "board.txt": "C A X X\nX T X X\nX X X X\nX X X X" });
  await app.press("Use the classic rule");
  await expect(app.words.filter({ hasText: "CAT" })).toHaveCount(1);
  await expect(app.button("Use the classic rule")).toBeHidden();
});

test("the contest's files are never headed as a word search", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => {
    window.headings = new Set();
    const note = () => headings.add(document.querySelector(".view-title")?.firstChild.data);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  });
  await app.drop(WORD_FILES);
  await expect(app.heading).toContainText("Word games");
  const seen = await page.evaluate(() => [...headings]);
  expect(seen).toContain("Word games");
  expect(seen).not.toContain("Word search");
});

test("a search that would take too long can be stopped", async ({ app }) => {
  await app.drop({
    "grid.txt": "AAAAAAAA\n".repeat(7).concat("AAAAAAAB"),
    "words.txt": `cat\n${"a".repeat(40)}ba\n${"a".repeat(64)}`,
  });
  await expect(app.game).toBeVisible();
  await app.solveAs("A board, where words bend");
  await app.press("Stop");
  await expect(app.page.getByText("The search of grid.txt was stopped")).toBeVisible();
  await expect(app.page.getByText("Out of date")).toBeVisible();
});

test("a word search leads with the puzzle, and leaves the contest's figures until asked", async ({
  app,
  page,
}) => {
  await app.drop(PUZZLE_FILES);
  await app.expectWords(ANIMALS_FOUND);
  await expect(app.totals).toBeHidden();
  await expect(app.game).toContainText("4 of 5 words found");
  await expect(page.locator(".remainder dd")).toHaveText(["heron", /^BCDEFG[A-Z]{27}$/]);
  await expect(page.getByRole("main")).not.toContainText(/Line|point|Roll|Q tile/i);
  // The list is on one line.
  await expect(app.game.locator(".strands > g")).toHaveCount(4);
  await app.press("Show the timing and results.txt");
  expect((await app.download("Download results.txt")).text).toContain("SEALION,1,7,0,2,3");
});

test("a word search reads Q as Q unless told otherwise, and so does its link", async ({ app }) => {
  await app.drop({ "grid.txt": "QITBCD\nQATFGH\nJKLMNP", "list.txt": "quit\nqat" });
  await app.expectWords(["qat"]);
  const link = await app.copy("Copy link");
  await app.press("Change the reading");
  await app.choose("Q tile", "Q or QU");
  await app.expectWords(["quit", "qat"]);
  await app.open(link);
  await app.expectWords(["qat"]);
});

test("a small square is offered the classic rule only if listed words bend in it", async ({
  app,
  page,
}) => {
  await app.drop({
    "grid.txt": "C A X X\nX T X X\nD O G X\nX X X X",
    "list.txt": "cat, dog, heron",
  });
  await app.press("Use the classic rule");
  await app.expectWords(["cat", "dog"]);
  await expect(page.getByRole("main")).not.toContainText(/not found|left over/i);
  await app.drop({
    "grid.txt": "C A T X\nX X X X\nD O G X\nX X X X",
    "list.txt": "cat, dog, heron",
  });
  await expect(app.game).toContainText("2 of 3 words found");
  await expect.poll(() => page.workers().length).toBe(2); // The trial has ended.
  await expect(app.button("Use the classic rule")).toBeHidden();
});

for (const width of [360, 1280]) {
  test(`a chosen word comes wholly into view, ${width} px wide`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 600 });
    const word = "antidisestablishment";
    const rows = randomRows(60, 60).map((row, y) =>
      y >= 5 && y < 25 ? row.slice(0, y) + word[y - 5].toUpperCase() + row.slice(y + 1) : row,
    );
    await app.drop({ "grid.txt": rows.join("\n"), "list.txt": `${word}\njackal` });
    await app.words.first().click();
    await expect(app.grid.locator("> g[fill] > path").first()).toBeInViewport({ ratio: 0.99 });
  });
}
