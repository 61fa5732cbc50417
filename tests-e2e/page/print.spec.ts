// What is checked here is the browser's own PDF, so a sheet that is drawn too late fails.
import { ANIMALS_FOUND, FOUND, PUZZLE_FILES, randomRows, WORD_FILES } from "./puzzles.ts";
import { expect, test } from "./site.ts";

const squeezed = (text) => text.replaceAll(" ", "");

test.beforeEach(({ app }) => app.open());

test("the sheet is in the document when the Print button's event returns", async ({
  app,
  page,
}) => {
  await app.drop(PUZZLE_FILES);
  await page.evaluate(() =>
    addEventListener("beforeprint", () => {
      window.sheet = document.querySelector(".sheet")?.textContent;
    }),
  );
  await app.press("Print");
  expect(await page.evaluate(() => window.sheet)).toMatch(/SEALION.*sea lion/);
});

test("a word search prints its grid, words, missing words and leftover letters", async ({
  app,
}) => {
  await app.drop(PUZZLE_FILES);
  await app.expectWords(ANIMALS_FOUND);
  const [sheet, ...more] = await app.printed();
  expect(more).toEqual([]);
  expect(squeezed(sheet)).toContain("SEALION");
  expect(sheet).toMatch(
    /column and the row.*sea lion 0, 2 ?→.*emu 6, 3 ?↓.*Not found: heron Left over: BCDEFG/,
  );
  expect(sheet).not.toMatch(/Copy link|Open files/);
});

test("so does a small grid, with a key to its marks", async ({ app }) => {
  await app.drop(WORD_FILES);
  await app.expectWords(FOUND);
  const [sheet] = await app.printed("Letter");
  expect(sheet).toMatch(/17 points from 5 words.*small u marks.*5\+ letters/);
  await app.solveAs("A board, where words bend");
  await expect(app.game).toContainText("from 4 words");
  expect((await app.printed())[0]).toMatch(/an arrow for each step.*quiet 0, 0( ?→\W?){3}/);
});

test("a large grid prints whole, in parts that can be read", async ({ app }) => {
  const rows = randomRows(90, 90);
  rows.push(`${rows.pop().slice(0, -5)}ZEBRA`);
  await app.drop({ "grid.txt": rows.join("\n"), "list.txt": "zebra\njackal" });
  await app.expectWords(["zebra"]);
  const pages = await app.printed();
  expect(squeezed(pages[0])).toContain(rows[0].slice(0, 45));
  expect(squeezed(pages[3])).toContain(rows[89].slice(45));
  expect(pages.join(" ")).toContain("Not found: jackal Left over:");
});

test("so does one whose words are too many to mark", async ({ app }) => {
  const rows = randomRows(250, 200).map((row) => `${"A".repeat(200)}${row.slice(200)}`);
  await app.drop({ "grid.txt": rows.join("\n"), "list.txt": "aa\njackal" });
  await expect(app.game).toContainText("1 of 2 words found");
  const pages = await app.printed();
  expect(squeezed(pages[19])).toContain(rows[199].slice(200));
  expect(pages.join(" ")).toMatch(/too many to mark.*Not found: jackal/);
});
