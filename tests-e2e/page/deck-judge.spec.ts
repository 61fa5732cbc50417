import { expect, test } from "./site.ts";

const DECKS = "CAcaDBdb\nabcABC\nbaBA\nAaBbCcDd\n";
const WRONG = "SCF3\nF1\nF2\n";

const verdict = (page) => page.getByRole("region", { name: "Verdict" });

test.beforeEach(({ app }) => app.open());

test("a wrong entry gets its score, and each fault is marked on its deck", async ({
  app,
  page,
}) => {
  await app.drop({ "deck.txt": DECKS, "answers.txt": WRONG });
  await expect(verdict(page)).toContainText(
    "The entry is wrong16 of 26 cards in place, in 5 moves",
  );
  await expect(page.locator("tbody td:last-child")).toHaveText([
    "Right",
    "Not in order",
    "Wrong count",
    "No answer",
  ]);
  await app.press("Go to the next");
  await app.expectCards("CBAcba");
  await expect(app.table.locator(".offending .letter")).toHaveText(["A", "C", "a", "c"]);
  await page.keyboard.press("ArrowLeft");
  await app.expectCards("abcABC");
  await expect(app.table.locator(".offending")).toHaveCount(0);
  await app.press("Go to the next");
  await expect(page.getByText("Line 3: the count says 2")).toBeVisible();

  await page.reload();
  await app.press(/^Answers/);
  await page.getByRole("textbox", { name: "Answers" }).fill("SCF3\nC1\nF1\nCSCS4");
  await expect(verdict(page)).toContainText(
    "The entry is right26 of 26 cards in place, in 9 moves",
  );
});

for (const order of [
  ["deck.txt", "answers.txt"],
  ["answers.txt", "deck.txt"],
]) {
  test(`${order.join(" then ")} can be dropped one by one, over a sample`, async ({
    app,
    page,
  }) => {
    await app.go("Plan a card routine");
    await app.sample("Stack the aces");
    for (const name of order) {
      await app.drop({ [name]: name === "deck.txt" ? DECKS : WRONG });
      await expect(app.button(new RegExp(`^(Deck|Answers) ${name}`))).toBeVisible();
    }
    await expect(verdict(page)).toContainText("16 of 26 cards in place");
  });
}

test("answers with no decks ask for them", async ({ app, page }) => {
  await app.drop({ "answers.txt": WRONG });
  await expect(page.getByText("To judge answers.txt")).toBeVisible();
});

test("the page's own answers are judged line for line, gaps included", async ({ app, page }) => {
  await app.drop({ "deck1.txt": "BACDEabcde\nABCabb\nabAB", "deck2.txt": "baBA" });
  await app.drop({ "answers.txt": (await app.download("Download answers")).text });
  await expect(page.locator("tbody td:last-child")).toHaveText([
    "The deck is at fault",
    /^Not a deck/,
    "Right",
    "Right",
  ]);
});

test("the verdict gives way to solving, and to the next file of decks", async ({ app, page }) => {
  await app.drop({ "deck.txt": DECKS, "answers.txt": WRONG });
  await app.press("Solve instead");
  await expect(page.getByRole("row").last()).toContainText("26 of 26");
  await app.press(/^Undo/);
  await expect(verdict(page)).toBeVisible();
  await app.drop({ "more decks.txt": "abAB" });
  await expect(app.answer).toContainText("1 move");
  await expect(verdict(page)).toBeHidden();
});

test("a new round's answers may come ahead of its decks, and the old round stays", async ({
  app,
  page,
}) => {
  await app.drop({ "deck.txt": DECKS, "answers.txt": WRONG });
  await expect(verdict(page)).toContainText("16 of 26");
  // The first of these happens to solve the old round's first deck too.
  await app.drop({ "answers2.txt": "SCF3\nC1\nC1\n" });
  await expect(app.heading).toContainText("answers2.txt");
  await app.drop({ "deck2.txt": "CAcaDBdb\nabAB\nabcdABCD\n" });
  await expect(verdict(page)).toContainText("The entry is right20 of 20");
  await app.go(/^answers.txt/);
  await expect(verdict(page)).toContainText("16 of 26");
});

test("a verdict prints, with each fault", async ({ app, page }) => {
  await app.drop({ "deck.txt": DECKS, "answers.txt": WRONG });
  await expect(verdict(page)).toBeVisible();
  await app.expectCards("ABCDabcd");
  expect((await app.printed())[0]).toMatch(
    /answers.txt: the entry is wrong 16 of 26 cards.*Deck 2: .*Deck 3: the count says 2.*Deck 4: /,
  );
});
