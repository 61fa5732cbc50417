// People keep links, so the literal ones here must open, unchanged, in every later release.
import { WORD_FILES } from "./puzzles.ts";
import { expect, ON_DISK, test } from "./site.ts";

const DECK = "#v=1&deck=CAcaDBdb&moves=SCF3";
const DECK_WITH_TARGET = "#v=1&deck=ABCDabcd&target=aAbBcCdD&moves=S1";
const GRID = "#v=1&grid=QIETX.XXXXG.CATXO.XXXXD.TOTXX&rule=lines&words=CAT.DOG.QUIET.TOT.ZEBRA";
const CLASSIC_GRID = "#v=1&grid=QIX.XTE&rule=boggle&q=either&list=full";

test("a deck opens with its answer, which is checked but not called shortest", async ({ app }) => {
  await app.open(ON_DISK + DECK);
  await app.expectCards("CAcaDBdb");
  await expect(app.answer.locator("code.answer")).toHaveText("SCF3");
  await expect(app.answer).toContainText("Checked; may not be shortest");
  expect(await app.copy("Copy link")).toBe(ON_DISK + DECK);
  await app.press("Search longer");
  await expect(app.answer).toContainText("Shortest possible");
});

test("a deck opens with its target", async ({ app }) => {
  await app.open(ON_DISK + DECK_WITH_TARGET);
  await app.press("To the end");
  await app.expectCards("aAbBcCdD");
  await expect(app.table).toContainText("8 of 8 in place");
  expect(await app.copy("Copy link")).toBe(ON_DISK + DECK_WITH_TARGET);
});

test("a deck with no answer, or a wrong one, is solved", async ({ app, page }) => {
  await app.open(`${ON_DISK}#v=1&deck=DeEfFgaGAbBcCd`);
  await expect(app.answer).toContainText("11 moves");
  await app.open(`${ON_DISK}#v=1&deck=CAcaDBdb&moves=S1`);
  await expect(app.answer).toContainText("3 moves");
  await expect(page.getByText("its moves do not solve it")).toBeVisible();
});

test("a grid's link carries the user's own words", async ({ app }) => {
  await app.open();
  await app.drop(WORD_FILES);
  const link = await app.copy("Copy link");
  expect(link).toBe(ON_DISK + GRID.replace(/words=.*/, (words) => words.toLowerCase()));
  await app.open(ON_DISK + GRID);
  await expect(app.button(/^Grids/)).toContainText("Grid from a link");
  await app.expectWords(["QUIET", "CAT", "DOG", "TOT", "TOT"]);
});

test("a grid opens with its rule, its Q and a built-in list", async ({ app, page }) => {
  await app.open(ON_DISK + CLASSIC_GRID);
  await expect(app.words.filter({ hasText: "QUITE" })).toHaveCount(1);
  await expect(page).toHaveURL(ON_DISK + CLASSIC_GRID);
  expect(await app.copy("Copy link")).toBe(ON_DISK + CLASSIC_GRID);
});

test("a link carries holes, long tiles, any alphabet, entries as typed and options", async ({
  app,
}) => {
  const link = `${ON_DISK}#v=1&grid=TH+I+N+_.A%C3%91OS._ST_&rule=boggle&min=4&accents=keep&list=full`;
  await app.open(link);
  await expect(app.grid).toHaveAttribute("aria-label", /Th I N hole, A Ñ O S, hole S T hole/);
  await expect(app.words.filter({ hasText: /^THINS/ })).toHaveCount(1);
  expect(await app.copy("Copy link")).toBe(link);

  await app.drop({ "grid.txt": "КОТ.ДОМ\nSTLOUIS\nXXXXXXX", "list.txt": "Кот\nSt. Louis\nдом" });
  await app.expectWords(["St. Louis", "дом", "Кот"]);
  await app.open(await app.copy("Copy link"));
  await expect(app.button(/^Grids/)).toContainText("Grid from a link");
  await app.expectWords(["St. Louis", "дом", "Кот"]);
});

test("a link copied from disk says who can open it", async ({ app, page }) => {
  await app.open(ON_DISK + GRID);
  await app.copy("Copy link");
  await expect(page.getByText("This link opens only on this computer")).toBeVisible();
});

test("a link's first word is not taken for a title", async ({ app, page }) => {
  await app.open(`${ON_DISK}#v=1&grid=WORDS.CATXX.DOGXX&words=WORDS.ANT.BEE.CAT.DOG.EEL.FOX.GNU`);
  await app.expectWords(["WORDS", "CAT", "DOG"]);
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("the address lets go of a link once the puzzle has changed", async ({ app, page }) => {
  await app.open(ON_DISK + DECK);
  await app.press("To the end");
  await app.expectCards("ABCDabcd");
  await expect(page).toHaveURL(ON_DISK + DECK);
  await app.press("Cut");
  await expect(page).toHaveURL(/#item=\w+$/);
});

const BAD_LINKS = {
  "#v=2&deck=CAcaDBdb": "made by a newer version",
  "#v=1&grid=AB.CD&min=few": "incomplete or damaged",
  "#v=1": "incomplete or damaged",
  "#v=1&grid=AB.CD&rule=chess": "incomplete or damaged",
  "#v=1&deck=CAcaDBd": "an odd number of cards",
  "#v=1&deck=CAcaDBdb&moves=SC3": "the count says 3",
  "#v=1&grid=ABC.D": "Grid from a link, line 2",
};

for (const [link, message] of Object.entries(BAD_LINKS)) {
  test(`${link} says what is wrong`, async ({ app }) => {
    await app.open(ON_DISK + link);
    await expect(app.alert).toContainText(message);
  });
}

test("the back button returns to the first screen, and forward to the work", async ({
  app,
  page,
}) => {
  await app.open();
  await app.sample("Twenty cards");
  await expect(app.answer).toContainText("9 moves");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Find every word" })).toBeVisible();
  await page.goForward();
  await expect(app.answer).toContainText("9 moves");
});
