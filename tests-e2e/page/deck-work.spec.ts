// Nothing that the user did on the deck screen is lost, and nothing stale passes for current.
import { HARD_DECK, LONG_LINK, play } from "./puzzles.ts";
import { expect, ON_DISK, test } from "./site.ts";

const DECK = "AcCeJgbidEfGBIDaFhHj";
const ROUNDABOUT_LINK = "#v=1&deck=CAcaDBdb&moves=CCFFSCF7";

const field = (page, name) => page.getByRole("textbox", { name });

const INTERRUPTIONS = {
  Reload: (page) => page.reload(),
  "Back and Forward": async (page) => {
    await page.goBack();
    await expect(page.getByRole("heading", { name: "Find every word" })).toBeVisible();
    await page.goForward();
  },
  "a visit to another puzzle": async (_, app) => {
    await app.goHome();
    await app.sample("Twenty cards");
    await expect(app.answer).toContainText("9 moves");
    await app.go("Typed deck");
  },
};

for (const [interruption, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`typed decks, goal, moves, options and place outlast ${interruption}`, async ({
    app,
    page,
  }) => {
    const target = play(DECK, "SSCS");
    await app.open();
    await app.go("type a deck");
    await field(page, "Decks").fill(`${play(DECK, "F")}\n${DECK}`);
    await app.press(`2 ${DECK}`);
    await app.press(/^Goal/);
    await field(page, "Target order").fill(target);
    await expect(app.answer).toContainText("4 moves");
    await app.choose("Faces", "Suits");
    await app.choose("Tempo", "Brisk");
    await app.press("Step on");
    await field(page, "Your moves").fill("F C S");
    await app.expectCards(play(DECK, "FCS"));
    await app.press("Step back");
    await app.expectCards(play(DECK, "FC"));
    const table = await page.getByRole("table").innerText();

    await interrupt(page, app);
    await app.expectCards(play(DECK, "FC"));
    await expect(field(page, "Your moves")).toHaveValue("F C S");
    await expect(field(page, "Target order")).toHaveValue(target);
    await expect(page.locator("option:checked")).toContainText(["Suits", "Brisk"]);
    // The times would differ had the decks been solved again.
    expect(await page.getByRole("table").innerText()).toBe(table);
    await app.press("Show the answer");
    await expect(app.table).toContainText("Move 1 of 4");
  });
}

test("correcting one line keeps the others' answers, moves and selection", async ({
  app,
  page,
}) => {
  await app.open(ON_DISK + LONG_LINK);
  await expect(app.answer).toContainText("1,500 moves");
  await app.press("Cut");
  await app.press(/^Deck/);
  await field(page, "Decks").fill(`CAca7Bdb\n${HARD_DECK}`);
  const rows = page.getByRole("row");
  await expect(rows.nth(1)).toContainText("Not a deck");
  await field(page, "Decks").fill(`CAcaDBdb\n${HARD_DECK}`);
  await expect(rows.nth(1)).toContainText("Shortest possible");
  await expect(rows.nth(2)).toContainText(/1,500.*Checked/);
  await app.expectCards(play(HARD_DECK, "C"));
});

test("a corrected deck keeps the moves that were typed for it", async ({ app, page }) => {
  await app.open(`${ON_DISK}#v=1&deck=1-8&play=O`);
  await app.press(/^Deck/);
  await field(page, "Decks").fill("1-6");
  await app.expectCards("142536");
});

test("Solve from here leaves the file as it is", async ({ app, page }) => {
  await app.open();
  await app.drop({ "deck.txt": `${DECK}\nCAcaDBdb\n` });
  await expect(page.getByRole("row").last()).toContainText("28 of 2812");
  const answers = await app.copy("Copy answers");
  for (const move of ["Cut", "Shuffle"]) await app.press(move);
  await app.expectCards(play(DECK, "CS"));
  await app.press("Solve from here");
  await expect(app.answer).toContainText("Shortest possible");
  const moves = await app.copy("Copy answer");
  expect(moves).toMatch(/^CS/);
  expect(play(DECK, moves)).toBe([...DECK].sort().join(""));
  await expect(app.button(/^Deck/)).toContainText("deck.txt2 decks");
  expect(await app.copy("Copy answers")).toBe(answers);

  await page.reload();
  await app.expectCards(play(DECK, "CS"));
  await app.press("Solve from the start");
  await app.expectCards(DECK);
  await expect(field(page, "Your moves")).toHaveValue("CS");
});

test("moves and goals can be undone, and no answer goes with them", async ({ app, page }) => {
  await app.open(ON_DISK + LONG_LINK);
  await field(page, "Your moves").fill("F");
  await app.expectCards(play(HARD_DECK, "F"));
  await app.press("Show the answer");
  await app.press("Cut");
  await expect(field(page, "Your moves")).toHaveValue("FC");
  await app.press(/^Goal/);
  await field(page, "Cards to places").fill("A=1");
  await expect(app.table).toContainText("of 1 in place");

  await app.press("Undo: Edit the goal");
  await app.expectCards(play(HARD_DECK, "FC"));
  await app.press("Undo: Move by hand");
  await expect(field(page, "Your moves")).toHaveValue("F");
  await expect(app.answer).toContainText("1,500 moves");
});

test("a deal replaces an earlier deal, but never the user's deck", async ({ app }) => {
  await app.open();
  await app.drop({ "deck.txt": "CAcaDBdb" });
  await app.press("Scramble");
  for (const size of ["4", "6"]) {
    await app.choose("Cards", size);
    await app.press("Deal");
    await expect(app.table).toContainText(`of ${size} in place`);
  }
  await app.press("Undo: Scramble");
  await expect(app.table).toContainText("of 4 in place");
  await app.expectItems(["Scrambled deck", "deck.txt"]);
});

test("an answer that the user has bettered is kept, and its link stays as it was", async ({
  app,
  page,
}) => {
  await app.open(ON_DISK + ROUNDABOUT_LINK);
  await expect(app.answer).toContainText("7 moves");
  await app.press("Search longer");
  await expect(app.answer).toContainText("3 moves");
  await page.reload();
  await expect(app.answer).toContainText("3 movesShortest possible");
  await app.open(ON_DISK + ROUNDABOUT_LINK);
  await expect(app.answer).toContainText("7 moves");
  await page.goBack();
  await expect(app.answer).toContainText("3 moves");
});

test("a goal stays with its deck, and does not pass to the next", async ({ app, page }) => {
  await app.open(`${ON_DISK}#v=1&deck=ABCDabcd&target=aAbBcCdD`);
  await app.press(/^Goal/);
  await field(page, "Target order").fill("bdBDacAC");
  await app.drop({ "deck.txt": "CAcaDBdb" });
  await expect(app.button(/^Goal/)).toContainText("In order");
  await expect(app.answer.locator(".answer")).toHaveText("SCF3");
  await page.goBack();
  await expect(app.button(/^Goal/)).toContainText("bdBDacAC");
});

test("a result is marked out of date while the deck or the goal is refused", async ({
  app,
  page,
}) => {
  const mark = page.getByText("Out of date.");
  await app.open(`${ON_DISK}#v=1&deck=CAcaDBdb`);
  await expect(app.answer).toContainText("3 moves");
  await app.press(/^Goal/);
  await field(page, "Target order").fill("ABab");
  await expect(page.getByText("The deck has 8 cards, but the target has 4")).toBeVisible();
  await expect(mark).toBeVisible();
  await app.press("Done");
  await expect(app.alert).toContainText("Target order: the deck has 8 cards");
  await app.press("Clear the goal");
  await expect(mark).toBeHidden();

  await app.press(/^Deck/);
  await field(page, "Decks").fill("CAcaDBdd");
  await app.press("Done");
  await expect(app.alert).toContainText("line 1");
  await expect(mark).toBeVisible();
  expect((await app.printed())[0]).toMatch(/^Crib.*Out of date/);
  await page.reload();
  await app.press("Correct it");
  await expect(field(page, "Decks")).toHaveValue("CAcaDBdd");
});

test("a deck of another size than the target is not called unsolvable", async ({ app, page }) => {
  await app.open();
  await app.drop({ "deck.txt": "CAcaDBdb\nabAB" });
  await app.press(/^Goal/);
  await field(page, "Target order").fill("dcbaDCBA");
  await expect(page.getByRole("row", { name: /abAB/ })).toContainText("Does not fit the goal");
  await app.press("Go to it");
  await app.expectCards("abAB");
});
