// The two main jobs, in every browser, from disk and from a static host.
import {
  ANIMALS,
  ANIMALS_FOUND,
  FOUND,
  play,
  solvedBy,
  WORD_FILES,
  WORD_SEARCH,
} from "./puzzles.ts";
import { expect, ON_DISK, test } from "./site.ts";

for (const place of ["disk", "a host"]) {
  test.describe(`from ${place}`, () => {
    test.beforeEach(({ app, host }) => app.open(place === "disk" ? ON_DISK : host.url));

    test("a dropped deck is solved, and each move can be seen", async ({ app, page }) => {
      const deck = solvedBy("SSCSFSSSCSCSSSSCSSCS");
      await app.drop({ "deck.txt": `${deck}\n` });
      await expect(app.answer).toContainText("Shortest possible");

      const [, moves, count] = (await app.answer.locator("code.answer").innerText()).match(
        /^(\D+)(\d+)$/,
      );
      expect(moves).toHaveLength(Number(count));
      expect(moves.length).toBeLessThanOrEqual(20);
      await expect(page.getByRole("group", { name: "The answer" })).toHaveText(moves + count);
      await app.expectCards(deck);
      await app.press("Step on");
      await app.expectCards(play(deck, moves[0]));
      await app.press("To the end");
      await app.expectCards([...deck].sort().join(""));
      await expect(app.table).toContainText("52 of 52 in place");
    });

    test("dropped games and words are searched and drawn", async ({ app }) => {
      await app.drop(WORD_FILES);
      await expect(app.totals).toContainText("Found 6 words for 20 points");
      await expect(app.game).toContainText("17 points from 5 words");
      await expect(app.grid).toHaveAttribute("aria-label", /Q I E T X, X X X X G/);
      await app.expectWords(FOUND);
    });

    test("typed work survives a reload at once", async ({ app, page }) => {
      const typed = { Decks: "CAcaDBdb", Grids: WORD_SEARCH, "Word list": ANIMALS };
      await app.go("type a deck");
      await app.editor("Decks").fill(typed.Decks);
      await app.go("Solve a word search");
      await app.editor("Grids").fill(typed.Grids);
      await app.press(/^Word list/);
      await app.editor("Word list").fill(typed["Word list"]);
      await page.reload();
      await expect(app.editor("Word list")).toHaveValue(typed["Word list"]);
      await app.expectWords(ANIMALS_FOUND);
      await app.go("Typed deck");
      await expect(app.answer).toContainText("3 moves");
    });
  });
}
