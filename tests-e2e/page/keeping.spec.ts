// Nothing that the user has done is lost, whatever they do next. Each test has a profile on disk.
import { nextRelease, untilKept } from "../support/releases.ts";
import {
  ANIMALS,
  ANIMALS_FOUND,
  FOUND,
  GAMES,
  PUZZLE_FILES,
  randomRows,
  WORD_FILES,
  WORD_SEARCH,
} from "./puzzles.ts";
import { expect, ON_DISK, profileTest as test } from "./site.ts";

const LINK = "#v=1&grid=CAT.XOX.XXW&words=cat.cow";

test("a reload keeps options, the game, the order, filters and the scroll", async ({ profile }) => {
  const app = await profile.open();
  const { page } = app;
  await app.drop({ ...WORD_FILES, "games.txt": GAMES.repeat(3) });
  await app.choose("Q tile", "Only Q");
  await app.choose("Sort games", "Most points");
  await app.press("Next game");
  await page.getByLabel("Containing").fill("o");
  await app.words.first().click();
  await page.mouse.move(5, 5);
  await page.mouse.wheel(0, 2000);
  await expect(page.getByRole("contentinfo")).toBeInViewport({ ratio: 0.9 });

  async function expectTheSame() {
    await expect(app.game).toContainText("Game 312 points");
    await app.expectWords(["dog", "tot", "tot"]);
    await expect(app.game).toContainText("dog: 3 points");
    await expect(page.getByRole("combobox", { name: "Sort games" })).toHaveValue("1");
  }
  await page.reload();
  await expectTheSame();
  await expect(page.getByRole("listbox", { name: "Games" })).toBeInViewport();
  await app.goHome();
  await page.goBack();
  await expectTheSame();
});

test("Back and Forward go from item to item, and only what was changed is listed", async ({
  profile,
}) => {
  const app = await profile.open(ON_DISK + LINK);
  await app.expectWords(["cat", "cow"]);
  await app.drop(PUZZLE_FILES);
  await app.expectWords(ANIMALS_FOUND);
  await app.page.goBack();
  await app.expectWords(["cat", "cow"]);
  await expect(app.page).toHaveURL(ON_DISK + LINK);
  await app.page.goForward();
  await app.expectWords(ANIMALS_FOUND);

  await app.goHome();
  await app.sample("Twenty cards");
  await expect(app.answer).toContainText("9 moves");
  await app.expectItems(["grid.txt"]);
  await app.sample("Twenty cards");
  await app.press("Cut");
  await (await profile.open()).expectItems(["Twenty cards", "grid.txt"]);
});

test("what was typed just before the browser closed is there when it opens", async ({
  profile,
}) => {
  const app = await profile.open();
  await app.go("type a grid");
  await app.editor("Grids").fill(WORD_SEARCH);
  const later = await profile.open(`${ON_DISK}#words`);
  await expect(later.editor("Grids")).toHaveValue(WORD_SEARCH);
});

test("each visit to an editor, and each typing over, is undone apart", async ({ profile }) => {
  const app = await profile.open();
  await app.go("Solve a word search");
  await app.editor("Grids").pressSequentially("AB\nCD");
  await app.press("Done");
  await app.press(/^Grids/);
  await expect(app.editor("Grids")).toHaveValue("AB\nCD");
  await app.page.keyboard.press("ControlOrMeta+End");
  await app.page.keyboard.type("\nEF");
  await app.page.keyboard.press("ControlOrMeta+A");
  await app.page.keyboard.type("WX\nYZ");
  await app.press("Done");
  await expect(app.grid).toHaveAttribute("aria-label", /: W X, Y Z$/);
  await app.page.reload();
  for (const letters of [/: A B, C D, E F$/, /: A B, C D$/]) {
    await app.press("Undo: Edit the grids");
    await expect(app.grid).toHaveAttribute("aria-label", letters);
  }
  await app.page.keyboard.press("Escape");
  await app.page.keyboard.press("ControlOrMeta+Shift+Z");
  await expect(app.grid).toHaveAttribute("aria-label", /: A B, C D, E F$/);
});

test("a refused grid stays whole while the list is pasted", async ({ profile }) => {
  const app = await profile.open();
  const rows = randomRows(15, 15);
  const typed = rows.with(3, rows[3].slice(1)).join("\n");
  await app.go("Solve a word search");
  await app.editor("Grids").fill(typed);
  await app.press("Done");
  await expect(app.alert).toContainText("line 4");
  await app.paste(ANIMALS);
  await expect(app.button(/^Word list/)).toContainText("Pasted words");
  await app.press("Correct it");
  await expect(app.editor("Grids")).toHaveValue(typed);
});

test("an editor takes no typing until its file's text is in it", async ({ profile }) => {
  const app = await profile.open();
  const { page } = app;
  await app.drop(PUZZLE_FILES);
  await app.expectWords(ANIMALS_FOUND);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const released = new Promise((resolve) => Object.assign(window, { release: resolve }));
    Worker.prototype.postMessage = function (...message) {
      released.then(() => postMessage.apply(this, message));
    };
  });
  await app.press(/^Grids/);
  await page.keyboard.type("X");
  await page.evaluate(() => window.release());
  await expect(app.editor("Grids")).toHaveValue(WORD_SEARCH);
});

test("a built-in list leaves the typed one in its editor", async ({ profile }) => {
  const app = await profile.open();
  await app.drop(PUZZLE_FILES);
  await app.press(/^Word list/);
  await app.press("Built-in, to five letters");
  await expect(app.words.filter({ hasText: "LION" })).toHaveCount(1);
  await expect(app.editor("Word list")).toHaveValue(ANIMALS);
  await app.press("Use these words");
  await app.expectWords(ANIMALS_FOUND);
});

test("the work of two tabs is there after both have closed", async ({ profile }) => {
  const first = await profile.open();
  const second = await first.newTab();
  await first.drop(WORD_FILES);
  await first.expectWords(FOUND);
  await second.drop(PUZZLE_FILES);
  await second.expectWords(ANIMALS_FOUND);

  const later = await profile.open();
  await later.expectItems(["grid.txt", "games.txt"]);
  await later.go("games.txt");
  await later.expectWords(FOUND);
});

test("two tabs on one item stay in step, and leave it when it is deleted", async ({ profile }) => {
  const first = await profile.open();
  const second = await first.newTab();
  await first.drop(WORD_FILES);
  await second.go("games.txt");
  await second.choose("Q tile", "Only Q");
  await expect(first.totals).toContainText("15 points");
  await first.press("Undo: Change the Q tile");
  await expect(second.totals).toContainText("20 points");

  await first.goHome();
  await first.press("Delete games.txt");
  await expect(second.heading).toContainText("Two parlour puzzles");
  await (await profile.open()).expectItems([]);
});

test("items are renamed, and deleted with a way back", async ({ profile }) => {
  const app = await profile.open();
  await app.drop({ ...WORD_FILES, "deck.txt": "CAcaDBdb" });
  await app.expectWords(FOUND);
  await app.drop(PUZZLE_FILES);
  await app.expectWords(ANIMALS_FOUND);
  await app.follow(app.page.getByRole("link", { name: "Your work" }));
  await expect(app.items.first()).toBeInViewport();
  await app.press("Rename grid.txt");
  await app.page.keyboard.type("<b>Zoo\n");
  await app.press("Delete games.txt");
  await app.expectItems(["<b>Zoo", "deck.txt"]);
  await app.press("Delete all…");
  await app.expectItems(["<b>Zoo", "deck.txt"]);
  await app.press("Delete all");
  await app.expectItems([]);

  await app.press("Bring them back");
  await app.press("Bring it back");
  const later = await profile.open();
  await expect(later.items).toHaveCount(3);
  await later.go("<b>Zoo");
  await later.expectWords(ANIMALS_FOUND);
  await expect(later.page).toHaveTitle("<b>Zoo · Parlour");
});

test("work survives an update", async ({ profile, host }, info) => {
  const app = await profile.open(host.url);
  await untilKept(app.page);
  await app.drop(PUZZLE_FILES);
  await app.expectWords(ANIMALS_FOUND);
  host.folder = nextRelease(info.outputPath("next"));
  await app.page.reload();
  await expect(app.page.locator("html")).toHaveAttribute("data-release", /next/);
  await app.expectWords(ANIMALS_FOUND);
});
