// Settling a word, masking the offensive ones, and judging a contest entry.
import { FOUND, GAMES, RESULTS, WORD_FILES, WORDS } from "./puzzles.ts";
import { expect, ON_DISK, test } from "./site.ts";

const BOARD = `${ON_DISK}#v=1&grid=QIEX.XXTX.XXXX.CATX&rule=boggle&words=quiet.cat.at.dog`;

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 780 } });

  test("a word gets one of four verdicts, on the first screen", async ({ app, page }) => {
    await app.open(BOARD);
    const verdict = page.locator(".word-check").getByRole("status");
    const verdicts = {
      hen: "HEN is not in “Words from a link”, nor on the board.",
      tac: "TAC is not in “Words from a link”, though it can be traced.",
      dog: "DOG cannot be traced, though it is in “Words from a link”.",
      qie: /could be traced if the Q tile were a Q alone/,
      at: "AT is too short: a word needs 3 letters.",
      c4t: /is not a word/,
      " Quiet ": /^QUIET is good, for 2 points: from 0, 0 →\W?→\W?↓\W?$/,
    };
    for (const [word, text] of Object.entries(verdicts)) {
      await page.getByLabel("Check a word").fill(word);
      await expect(verdict).toHaveText(text);
    }
    expect((await app.game.locator(".lit-tiles").getAttribute("d")).match(/M/g)).toHaveLength(4);
    await expect(verdict).toBeInViewport({ ratio: 1 });
    await expect(app.grid).toBeInViewport({ ratio: 0.9 });

    await app.choose("Shortest", "6");
    await page.reload();
    await expect(verdict).toHaveText("QUIET is too short: a word needs 6 letters.");
  });
});

test("offensive built-in words are masked until asked for, and still count", async ({
  app,
  page,
}) => {
  await app.open(`${ON_DISK}#v=1&grid=MORON&min=5`);
  await app.expectWords(["M••••"]);
  await app.words.first().click();
  await expect(app.game).toContainText("5 points from 1 word");
  await expect(app.game).toContainText("M••••: 5 points");
  expect((await app.printed()).join()).toContain("M•••• 0, 0");
  await app.press("Show the timing and results.txt");
  expect((await app.download("Download results.txt")).text).toMatch(/^MORON,\d+,5,0,0,3$/m);
  await app.press("Unmask");
  await app.expectWords(["MORON"]);

  await app.open(`${ON_DISK}#v=1&grid=MORON&words=moron`);
  await app.expectWords(["moron"]);
  await expect(page.getByText("may offend")).toBeHidden();
});

test.describe("a contest entry", () => {
  const RIGHT = `${RESULTS}0.000001000 secs\n`;
  const verdictOn = (page) => page.getByRole("region", { name: "Verdict" });

  test.beforeEach(({ app }) => app.open());

  test("has its faults listed, and marked on their grids", async ({ app, page }) => {
    const entry = RIGHT.replace("DOG,", "ZEBRA,5,5,0,1,3\nDOG,").replace("CAT,1,3,0,0,5\n", "");
    await app.drop({ ...WORD_FILES, "results.txt": entry });
    await expect(verdictOn(page)).toContainText("The entry is wrong");
    await expect(verdictOn(page)).toContainText("true score is 20 points. results.txt finds 17");
    await expect(verdictOn(page)).toContainText("Line 4, false: ZEBRA");
    await expect(app.grid.locator(".is-false circle")).toHaveCount(5);

    expect((await app.printed())[0]).toMatch(
      /results.txt: the entry is wrong.*Line 4, false: ZEBRA/,
    );

    await app.press(/missing: game 2 lacks CAT/);
    await page.reload();
    await expect(app.game).toContainText("Game 2");
    await expect(app.grid.locator(".is-missing circle")).toHaveCount(3);
    await app.press("Stop judging");
    await expect(app.totals).toContainText("20 points");
    await expect(app.grid.locator(".fault-marks")).toHaveCount(0);
  });

  test("may come before its games, and is not held against the next", async ({ app, page }) => {
    await app.drop({ "mine.txt": RIGHT });
    await expect(page.getByText("To have mine.txt judged, drop or open its games")).toBeVisible();
    await app.drop({ "games.txt": GAMES });
    await expect(verdictOn(page)).toContainText("This is by the built-in list");
    await app.drop({ "words5.txt": WORDS });
    await expect(verdictOn(page)).toContainText("The entry is right");
    await app.expectWords(FOUND);
    await app.drop({ "games.txt": GAMES + GAMES });
    await expect(app.totals).toContainText("40 points");
    await expect(verdictOn(page)).toBeHidden();
  });

  test("of a new round follows its games to their own item", async ({ app, page }) => {
    await app.drop({ ...WORD_FILES, "games.txt": `${"DOG".padEnd(25, "X")}\n`.repeat(2) });
    await expect(app.totals).toContainText("6 points");
    await app.drop({ "results.txt": RIGHT });
    await expect(verdictOn(page)).toContainText("The entry is wrong");
    await app.drop({ "games2.txt": GAMES });
    await expect(verdictOn(page)).toContainText("The entry is right");
    await app.go(/^games.txt/);
    await expect(app.totals).toContainText("6 points");
  });

  test("that read Q otherwise can be judged that way", async ({ app, page }) => {
    const entry = RIGHT.replace(/QUIET.*\n/, "")
      .replace("= 17", "= 12")
      .replace("= 20", "= 15");
    await app.drop({ ...WORD_FILES, "results.txt": entry });
    await expect(verdictOn(page)).toContainText("another reading of the Q tile: Only Q");
    await app.press("Judge it that way");
    await expect(verdictOn(page)).toContainText("The entry is right");
  });
});
