// One job after another: no rule, list or reading passes from an item to the next.
import {
  ANIMALS,
  ANIMALS_FOUND,
  GAMES,
  PUZZLE_FILES,
  RESULTS,
  WORD_FILES,
  WORD_SEARCH,
} from "./puzzles.ts";
import { expect, ON_DISK, test } from "./site.ts";

test.beforeEach(({ app }) => app.open());

async function playByOwnRules(app) {
  await app.drop({
    "board.txt": "C A X X\nX T X X\nX X X X\nX X X X",
    "list.txt": "cat, act, taxi",
  });
  await app.press("Use the classic rule");
  await app.choose("Shortest", "4");
  await expect(app.game).toContainText("0 points");
}

test("a board's rules do not reach the next word search", async ({ app }) => {
  await playByOwnRules(app);
  await app.drop(PUZZLE_FILES);
  await app.expectWords(ANIMALS_FOUND);
  await expect(app.heading).toHaveText("Word search grid.txt");
});

for (const order of [
  ["games.txt", "words5.txt", "results.txt"],
  ["results.txt", "words5.txt", "games.txt"],
  ["words5.txt", "results.txt", "games.txt"],
]) {
  test(`nor the judge, given ${order.join(", ")} one by one`, async ({ app, page }) => {
    const files = { ...WORD_FILES, "results.txt": `${RESULTS}0.000001000 secs\n` };
    await playByOwnRules(app);
    for (const name of order) {
      await app.drop({ [name]: files[name] });
      await expect(app.button(new RegExp(`^(Grids|Word list|Entry) ${name}`))).toBeVisible();
    }
    await expect(page.getByRole("region", { name: "Verdict" })).toContainText("The entry is right");
    await app.expectItems(["results.txt", "board.txt"]);
  });
}

test("nor the contest's games, dropped on an empty board", async ({ app }) => {
  await app.go("Score a Boggle board");
  await app.drop({ "games.txt": GAMES });
  await expect(app.heading).toHaveText("Word games games.txt");
});

test("where entries end is not carried to the next list", async ({ app }) => {
  await app.drop(PUZZLE_FILES);
  await app.press("Change the reading");
  await app.choose("Entries end at", "Every space");
  await app.expectWords(["lion", "emu", "owl", "sea", "yak"]);
  await app.paste(ANIMALS);
  await expect(app.button(/^Word list/)).toContainText("Pasted words");
  await app.drop({ "grid.txt": WORD_SEARCH });
  await app.expectWords(ANIMALS_FOUND);
});

test("a puzzle with its own list is not searched with one that was waiting", async ({ app }) => {
  await app.drop({ "list.txt": "lion, zebra, jackal" });
  await expect(app.button("Make a word search")).toBeVisible();
  await app.paste(`${WORD_SEARCH}\n${ANIMALS}`);
  await app.expectWords(ANIMALS_FOUND);
  await app.expectItems(["Pasted puzzle", "list.txt"]);
});

test("a board that is rolled after a sheet is made has the full list", async ({ app }) => {
  await app.drop({ "spellings.txt": ANIMALS });
  await app.press("Make a word search");
  await expect(app.button("Download PDF")).toBeVisible();
  await app.go("Score a Boggle board");
  await app.press("Roll 4×4");
  await expect(app.button(/^Word list/)).toContainText("Built-in, full");
  await app.press("Show the answers");
  await expect(app.words.first()).toBeVisible();
});

test("a contest takes other games for its list, but no word search", async ({ app }) => {
  await app.drop(WORD_FILES);
  await expect(app.totals).toContainText("20 points");
  await app.drop({ "more games.txt": GAMES + GAMES });
  await expect(app.totals).toContainText("40 points");
  await app.drop({ "grid.txt": WORD_SEARCH });
  await expect(app.button(/^Word list/)).toContainText("Built-in");
  await app.drop({ "list.txt": ANIMALS });
  await app.expectWords(ANIMALS_FOUND);
  await app.expectItems(["grid.txt", "more games.txt"]);
});

test("a link's list and Q are not used for the user's games", async ({ app }) => {
  await app.open(`${ON_DISK}#v=1&grid=QIETX.XXXXG.CATXO.XXXXD.TOTXX&q=plain&words=dog`);
  await app.expectWords(["dog"]);
  await app.drop({ "games.txt": GAMES });
  await expect(app.words.first()).toContainText("QUIET");
});
