import { truncateSync } from "node:fs";
import { GAMES, RESULTS, WORD_FILES, WORDS, withoutTime } from "./puzzles.ts";
import { expect, test } from "./site.ts";

test.beforeEach(({ app }) => app.open());

const SAMPLES = {
  "Twenty cards": "9 moves",
  "A full deck": "of 52 in place",
  "Four contest decks": "4 decks",
  "An impossible deck": "No solution",
  "100 games": "Game 100",
  "A word search": "PUTTHEKETTLEONANDDEALAGAIN",
  "A classic board": "longest words are drawn",
  "100,000 games": "best of 667 games",
};

for (const [sample, sign] of Object.entries(SAMPLES)) {
  test(`the sample "${sample}" takes one click`, async ({ app, page }) => {
    await app.sample(sample);
    await expect(page.getByText(sign).or(page.getByTitle(sign)).first()).toBeVisible();
  });
}

test("one picker takes all three kinds, known by their content", async ({ app, page }) => {
  await app.pick({ "a.txt": WORDS, "b.txt": "CAcaDBdb", "c.txt": GAMES });
  await expect(app.totals).toContainText("20 points");
  await expect(app.button(/^Grids/)).toContainText("c.txt");
  await expect(app.button(/^Word list/)).toContainText("a.txt");
  await page.getByRole("link", { name: "b.txt" }).click();
  await expect(app.button(/^Deck/)).toContainText("b.txt");
  await expect(app.answer).toContainText("3 moves");
});

for (const order of [
  ["games.txt", "words5.txt"],
  ["words5.txt", "games.txt"],
]) {
  test(`${order.join(" then ")} can be dropped one by one`, async ({ app }) => {
    for (const name of order) {
      await app.drop({ [name]: WORD_FILES[name] });
      await expect(app.button(new RegExp(`^(Grids|Word list) ${name}`))).toBeVisible();
    }
    await expect(app.totals).toContainText("20 points");
  });
}

test("a sample's list and rule do not cling to the user's own grids", async ({ app }) => {
  await app.sample("A word search");
  await expect(app.button(/^Word list/)).toContainText("Parlour games");
  await app.drop({ "games.txt": GAMES });
  await expect(app.button(/^Word list/)).toContainText("Built-in");
  await expect(app.totals).toBeVisible();
});

test("text pasted anywhere is recognised", async ({ app }) => {
  await app.paste("C A c a D B d b");
  await expect(app.answer).toContainText("3 moves");
  await expect(app.button(/^Deck/)).toContainText("Pasted deck");
});

test("a pasted link is opened, even with words round it", async ({ app, page }) => {
  await app.paste("Try this (https://example.org/parlour/#v=1&deck=CAcaDBdb&moves=SCF3).\nAnn");
  await app.expectCards("CAcaDBdb");
  expect(page.url()).toMatch(/^file:.*#v=1&deck=CAcaDBdb&moves=SCF3$/);
});

test("a typed mistake is marked at its spot, and the last answer stays", async ({ app, page }) => {
  await page.getByRole("link", { name: "type a deck" }).click();
  const editor = page.getByRole("textbox", { name: "Decks" });
  await editor.fill("CAcaDBdb");
  await expect(app.answer).toContainText("3 moves");

  await editor.fill("# mine\nCAca7Bdb");
  await app.press(/Line 2: "7" is not a card/);
  expect(
    await editor.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)),
  ).toBe("7");
  await expect(page.locator(".editor-margin .wrong")).toHaveText("2");
  await expect(page.locator(".editor-margin mark")).toBeVisible();
  await expect(app.answer).toContainText("3 moves");
});

test("grids and words can be typed", async ({ app, page }) => {
  await page.getByRole("link", { name: "type a grid" }).click();
  await page.getByRole("textbox", { name: "Grids" }).fill("cat\nxox\nxxw");
  await app.press(/^Word list/);
  await page.getByRole("textbox", { name: "Word list" }).fill("cow, cat, hen");
  await app.expectWords(["cat", "cow"]);
});

test("an empty editor makes way for a dropped file", async ({ app, page }) => {
  await page.getByRole("link", { name: "type a deck" }).click();
  await expect(app.editor("Decks")).toBeVisible();
  await app.drop({ "deck.txt": "CAcaDBdb" });
  await expect(app.answer).toContainText("3 moves");
  await expect(app.editor("Decks")).toBeHidden();
});

test("a refused file leaves the work on show as it was", async ({ app, page }) => {
  await app.drop(WORD_FILES);
  await expect(app.totals).toContainText("20 points");
  await app.drop({ "more games.txt": `${GAMES}DOGXX\n${GAMES}` });
  await expect(app.alert).toContainText("more games.txt, line 3");
  await page.goBack();
  await expect(app.totals).toContainText("20 points");
  await expect(app.alert).toBeHidden();
});

test("paste and Ctrl+Z work while a menu has the focus", async ({ app, page }) => {
  await app.drop(WORD_FILES);
  await app.choose("Q tile", "Only Q");
  await expect(app.totals).toContainText("15 points");
  await page.getByRole("combobox", { name: "Q tile" }).press("ControlOrMeta+Z");
  await expect(app.totals).toContainText("20 points");
  await expect(page.getByRole("combobox", { name: "Q tile" })).toBeFocused();
  await app.paste("CAcaDBdb");
  await expect(app.answer).toContainText("3 moves");
});

test("files that are no use are turned away by name", async ({ app }) => {
  await app.drop({ "deck.txt": "CAcaDBdb" });
  await expect(app.answer).toContainText("3 moves");
  const [huge, ...others] = app.save({ "huge.txt": "", "empty.txt": "", "data.bin": "\x01\x02" });
  truncateSync(huge, 8 * 2 ** 30);
  await app.dropPaths([huge, ...others, app.folder]);
  await expect(app.alert.locator("p")).toHaveText([
    "huge.txt: the file is larger than the limit of 64 MiB",
    /^empty.txt: the file is empty/,
    /^data.bin.*binary file/,
    /^files: this cannot be read/,
  ]);
  await expect(app.answer).toContainText("3 moves");
});

test("several entries that come together are each judged", async ({ app, page }) => {
  await app.drop({ "deck.txt": "CAcaDBdb", "ann.txt": "SCF3", "bob.txt": "SC2" });
  await expect(page.getByText("The entry is right")).toBeVisible();
  await page.getByRole("link", { name: "bob.txt" }).click();
  await expect(page.getByText("The entry is wrong")).toBeVisible();
});

const FORMS = {
  "UTF-16 with CRLF": (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  "UTF-8 with a BOM, CR and Ctrl-Z": (text) => `\ufeff${text.replaceAll("\n", "\r")}\x1a`,
  "a spreadsheet": (text) => text.replace(/.+/g, '"$&\xa0";;').replace("quiet", "qui\xe9t"),
};

for (const [form, saved] of Object.entries(FORMS)) {
  test(`files saved as ${form} give the clean files' results`, async ({ app, page }) => {
    await app.drop({
      "games.txt": saved(GAMES),
      "words5.txt": saved(WORDS),
      "deck.txt": saved("CAcaDBdb\n"),
    });
    expect(withoutTime((await app.download("Download results.txt")).text)).toBe(RESULTS);
    await page.getByRole("link", { name: "deck.txt" }).click();
    await app.expectCards("CAcaDBdb");
  });
}

test("what was skipped is said, and names and contents stay text", async ({ app, page }) => {
  const name = "<img src=x> words.txt";
  await app.drop({ "games.txt": GAMES, [name]: `${WORDS}<b>1\n` });
  await expect(app.button(/^Word list/)).toContainText(name);
  await expect(page.getByText(`${name}, line 6: skipped 1`)).toContainText("<b>1");
  await expect(page.locator("main :is(img, b)")).toHaveCount(0);
});
