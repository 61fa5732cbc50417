// The page says how it read each input, lets that be changed, and passes nothing stale for current.
import {
  ANIMALS,
  ANIMALS_FOUND,
  FOUND,
  GAMES,
  inWindows1251,
  randomRows,
  SIX_BY_SIX,
  WORD_FILES,
  WORD_SEARCH,
  WORDS,
} from "./puzzles.ts";
import { expect, test } from "./site.ts";

test.beforeEach(({ app }) => app.open());

const BOARDS = {
  "a 4×4 board with Qu": ["QuIET\nABCD\nEFGH\nIJKL", /4 by 4 letters: Qu I E T/],
  "a board on one line": ["PERS LATG SINE TERS", /4 by 4 letters: P E R S/],
};

/** Pasted text is either taken for what it is, or asked about. */
async function pasteAs(app, text, kind, chip) {
  await app.paste(text);
  const question = app.button(`It is ${kind}`);
  const taken = app.button(chip).filter({ hasText: "Pasted" });
  await expect(question.or(taken)).toBeVisible();
  if (await question.isVisible()) await question.click();
}

for (const [board, [text, grid]] of Object.entries(BOARDS)) {
  test(`${board} does not become the word list`, async ({ app }) => {
    await pasteAs(app, text, "a grid", /^Grids/);
    await expect(app.grid).toHaveAttribute("aria-label", grid);
  });
}

test("a grid with a short row is refused as a grid", async ({ app }) => {
  await pasteAs(app, "QIETX\nXXXXG\nCATX\nXXXXD\nTOTXX", "a grid", /^Grids/);
  await expect(app.alert).toContainText("line 3");
});

test("six words of six letters are asked about, and the question outlasts a reload", async ({
  app,
  page,
}) => {
  await app.paste(SIX_BY_SIX);
  await expect(page.getByText("Which is it?")).toBeInViewport();
  await page.reload();
  await expect(page.locator(".preview")).toHaveText(SIX_BY_SIX);
  await expect(app.button("an entry for decks")).toBeVisible();
  await app.press("It is a word list");
  await expect(app.button(/^Word list/)).toContainText("Pasted words");
  await app.expectItems(["Pasted words"]);
});

test("what a file was taken for is said only where there was a doubt", async ({ app, page }) => {
  await app.drop(WORD_FILES);
  await app.expectWords(FOUND);
  await expect(page.getByText("Took")).toBeHidden();

  await app.drop({ "grid.txt": WORD_SEARCH, "six.txt": SIX_BY_SIX });
  const choice = page.getByRole("combobox", { name: "Took six.txt for" });
  await expect(choice.locator("option:checked")).toHaveText("a word list");
  await expect(choice).toContainText("an entry for decks");
  await choice.selectOption({ label: "a deck" });
  await expect(app.button(/^Word list/)).toContainText("Built-in");
  await app.goHome();
  await expect(app.items.filter({ hasText: "six.txt" })).toContainText("Decks");
  await expect(app.items).toHaveCount(3);
});

test("a file's editor can take it for another kind, or put another file in its place", async ({
  app,
  page,
}) => {
  await app.drop({ "words.txt": "cat\nowl\ndog\nemu" });
  await app.press(/^Word list/);
  await app.choose("Use as", "a grid");
  await expect(app.grid).toHaveAttribute("aria-label", /3 by 4/);
  await app.press(/^Word list/);
  await page.getByLabel("Choose a file").setInputFiles(app.save({ "pets.txt": "dog, cat, rat" }));
  await app.expectWords(["cat", "dog"]);
  await app.expectItems(["words.txt"]);
});

test("a file that looks like a grid is a word list if the user says so", async ({ app }) => {
  await app.open();
  await app.drop({ "codes.txt": "XKQZV\nWJXQK\nZVKJX\nQXWZJ\nKZJVQ" });
  await app.press(/^Grids/);
  await app.choose("Use as", "a word list");
  await app.press("Make a word search");
  await expect(app.button(/^Word list/)).toContainText("5 words");
  await app.press(/^Word list/);
  await app.editor("Word list").press("Control+End");
  await app.editor("Word list").pressSequentially("\nVQZKW");
  await expect(app.button(/^Word list/)).toContainText("6 words");
});

test("a grid and its list in one file are told apart, whatever list came before", async ({
  app,
  page,
}) => {
  await app.drop(WORD_FILES);
  await app.expectWords(FOUND);
  await app.drop({ "puzzle.txt": `${WORD_SEARCH}\n${ANIMALS}` });
  await app.expectWords(ANIMALS_FOUND);
  await expect(page.getByText("1 grid of 7×7 (lines 1 to 7), and 5 words (line 9)")).toBeVisible();
});

test("the size can be changed", async ({ app, page }) => {
  await app.drop({ ...WORD_FILES, "games.txt": randomRows(25, 25).join("\n") });
  await expect(page.getByText("Read as 25 grids of 5×5")).toBeVisible();
  await app.press("Change the reading");
  await app.editor("Size").fill("25x5");
  await app.editor("Size").press("Enter");
  await expect(page.getByText("Read as 5 grids of 25×5")).toBeVisible();
});

test("a file that is not UTF-8 is shown in each encoding, to choose from", async ({
  app,
  page,
}) => {
  await app.drop({ "grid.txt": inWindows1251("КОТЖ\nДОМЗ\nЛПРС"), "list.txt": "кот\nдом\nслон" });
  await expect(app.button(/Windows-1252/)).toContainText("ÊÎÒÆ");
  await expect(page.getByRole("main")).not.toContainText("--");
  await app.press(/Windows-1251.*КОТЖ/);
  await app.expectWords(["дом", "кот"]);
  await app.press(/^Grids/);
  await app.press(/^Encoding/);
  await app.press(/KOI8-R/);
  await expect(app.game).toContainText("0 of 3 words found");
});

test("how the list is parted, accents and the shortest word can be changed", async ({ app }) => {
  await app.drop({ "grid.txt": "XXXXAÑO\nCANAXXX\nSEALION", "list.txt": "año\ncaña\nsea lion" });
  await app.expectWords(["sea lion", "año"]);
  await app.press("Change the reading");
  await app.choose("Accents", "Never count");
  await app.expectWords(["sea lion", "caña", "año"]);
  await app.choose("Entries end at", "Every space");
  await app.expectWords(["caña", "lion", "año", "sea"]);
  await app.choose("Shortest", "4");
  await app.expectWords(["caña", "lion"]);
});

test("a link pasted into an editor opens", async ({ app }) => {
  await app.go("type a grid");
  await expect(app.editor("Grids")).toBeFocused();
  await app.paste("https://example.org/#v=1&grid=CAT.XOX.XXW&words=cat.cow");
  await app.expectWords(["cat", "cow"]);
});

for (const order of [
  ["games.txt", "words5.txt"],
  ["words5.txt", "games.txt"],
]) {
  test(`after a sample, ${order.join(" then ")} give the contest's score`, async ({ app }) => {
    await app.sample("A classic board");
    for (const name of order) {
      await app.drop({ [name]: WORD_FILES[name] });
      await expect(app.button(new RegExp(`^(Grids|Word list) ${name}`))).toBeVisible();
    }
    await expect(app.totals).toContainText("Found 6 words for 20 points");
  });
}

test("a result for other inputs is marked, and the error comes into view", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 500 });
  await app.drop(WORD_FILES);
  await page.getByRole("listbox", { name: "Games" }).scrollIntoViewIfNeeded();
  await app.press(/^Grids/);
  await app.editor("Grids").fill(`${GAMES}DOGXX\n${GAMES}`);
  await app.press("Done");
  await expect(app.alert).toContainText("games.txt (edited), line 3");
  await expect(app.alert).toBeInViewport();
  await expect(page.getByText("Out of date")).toBeVisible();
  expect((await app.printed())[0]).toContain("Out of date");

  await app.press("Correct it");
  await expect(app.editor("Grids")).toHaveValue(/DOGXX/);
  await app.editor("Grids").fill(GAMES + GAMES);
  await expect(app.totals).toContainText("40 points");
  await expect(page.getByText("Out of date")).toBeHidden();
});

test("a deck that comes with the words is a press away", async ({ app, page }) => {
  await app.drop({ ...WORD_FILES, "deck.txt": "CAcaDBdd" });
  await app.expectWords(FOUND);
  await page.getByRole("link", { name: "deck.txt" }).click();
  await expect(app.alert).toContainText("deck.txt, line 1");
});

test("a slip on line 15,000 of a large file is mended in place", async ({ app, page }) => {
  const lines = Array(30_000).fill("CAT".padEnd(25, "X"));
  await app.drop({
    "games.txt": lines.with(14_999, "CAT".padEnd(24, "X")).join("\n"),
    "words.txt": WORDS,
  });
  await app.press("Correct it");
  await expect(page.locator(".editor-margin .wrong")).toHaveText("15000");
  await page.keyboard.press("End");
  await page.keyboard.type("X");
  await expect(app.totals).toContainText("Found 30,000 words");
  await page.getByLabel("Go to line").fill("29999");
  await page.getByLabel("Go to line").press("Enter");
  await expect(page.getByText("to 30,000 of a long file")).toBeVisible();
});

test("a filter says that it changes the picture, and changes nothing that is taken away", async ({
  app,
  page,
}) => {
  await app.drop(WORD_FILES);
  await app.expectWords(FOUND);
  const takeAway = async () => [(await app.download("Download SVG")).text, await app.printed()];
  const whole = await takeAway();
  await page.getByLabel("Containing").fill("dog");
  await expect(app.game).toContainText("The filter lets 1 word onto the grid");
  expect(await takeAway()).toEqual(whole);
});

test("a file's title heads its grid, its sheet and its item", async ({ app }) => {
  await app.drop({ "puzzle.txt": `Animals at the zoo\n\n${WORD_SEARCH}\n${ANIMALS}` });
  await expect(app.game).toContainText("Animals at the zoo4 of 5 words found");
  expect((await app.printed())[0]).toMatch(/^Animals at the zoo/);
  await app.expectItems(["Animals at the zoo"]);
});

test("a word that misses by one tile is pointed out, and the tile mended", async ({
  app,
  page,
}) => {
  await app.drop({ "grid.txt": WORD_SEARCH.replace("SEALION", "SEALIQN"), "list.txt": ANIMALS });
  await expect(page.getByText("sea lion is nearly there")).toContainText("It needs O at 5, 2");
  await app.press("Mend the tile");
  await app.expectWords(ANIMALS_FOUND);
  await app.press("Undo: Mend sea lion");
  await expect(app.game).toContainText("3 of 5 words found");
});

test("grids that can be read in two ways are not solved until one is chosen", async ({
  app,
  page,
}) => {
  await app.drop({ "grid.txt": `KITTENS\n${WORD_SEARCH}`, "list.txt": "zebra, jackal, quail" });
  await expect(page.getByText("can be read in two ways")).toBeVisible();
  await expect(app.game).toBeHidden();
  await app.expectNoAxeViolations();
  const previews = await page.locator(".reading-preview").allInnerTexts();
  expect(new Set(previews).size).toBe(2);
  await app
    .button(/^Read it as/)
    .last()
    .click();
  await page.reload();
  const letters = (await app.grid.getAttribute("aria-label")).split(": ")[1];
  expect(letters.replace(/\W/g, "")).toBe(previews[1].replace(/\W/g, ""));
});
