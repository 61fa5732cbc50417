// A magician's jobs, from start to finish.
import { expect, ON_DISK, test } from "./site.ts";

const ACES_ON_TOP = `${ON_DISK}#v=1&deck=new-deck&place=AS,AH,AD,AC=1-4`;

test("the aces are dealt to the dealer, by faros and a cut anywhere", async ({ app, page }) => {
  await app.open(`${ON_DISK}#new=routine`);
  await app.editor("Decks").fill("new-deck");
  await app.press("Set a goal");
  await app.choose("Deal", "5 hands");
  await app.editor("Hand 5, dealer").fill("AS AH AD XX");
  await expect(app.editor("Hand 5, dealer")).toHaveAttribute("aria-invalid", "true");
  await app.editor("Hand 5, dealer").fill("AS AH AD AC");
  await app.choose("Deal", "4 hands");
  await expect(app.answer).toContainText("5 movesShortest possibleO cut 25 III");
  await app.expectNoAxeViolations();

  await app.open(await app.copy("Copy link"));
  await expect(app.answer).toContainText("5 movesChecked");
  const hands = page.getByRole("list", { name: "The hands as dealt" }).getByRole("img");
  await expect(hands.nth(3)).toHaveAccessibleName("AS AD AH AC KD");
  expect((await app.printed())[0]).toContain("Hand 4 AS AD AH AC KD");
});

test("first moves stay in the answer, the link and the crib", async ({ app }) => {
  await app.open(`${ACES_ON_TOP}&using=IO&play=cut+1`);
  await app.press("Solve from here");
  await expect(app.answer).toContainText(/19 movesShortest possiblecut 1 [IO]{18}/);
  const answer = await app.copy("Copy answer");

  await app.open(await app.copy("Copy link"));
  await expect(app.answer).toContainText(`19 movesChecked; may not be shortest${answer}`);
  await expect(app.table).toContainText("Move 1 of 19: Cut 1");
  const { text } = await app.download("Download the crib");
  expect(text).toMatch(new RegExp(`top\\s+AH.*19 moves: ${answer}`, "s"));
  await app.press("Solve from the start");
  await app.press("Allow cut anywhere");
  await expect(app.answer).toContainText("3 movesShortest possibleO cut 25 I");
});

test("no button wipes typed moves, and a crib tells of their slip", async ({ app, page }) => {
  const moves = app.editor("Your moves");
  await app.open(`${ACES_ON_TOP}&using=IOA`);
  await expect(app.table).toContainText("antifaro");
  await moves.fill("2 out-faros, faro 18");
  await expect(app.table).toContainText("could be either kind");
  await expect(app.answer).toContainText("O cut 25 I");
  expect((await app.printed())[0]).toMatch(/not whole.*"faro 18" could be either kind/);
  expect((await app.download("Download the crib")).text).toMatch(/^This crib is not whole/);

  await app.press("Show the answer");
  await page.getByRole("spinbutton", { name: "Cards to cut" }).fill("9");
  await app.press("Cut");
  await expect(moves).toHaveValue("2 out-faros cut 9, faro 18");
  await app.press("Take back a move");
  await expect(moves).toHaveValue("2 out-faros, faro 18");
});

test("a stack that has no short routine leads to its published recipe", async ({ app, page }) => {
  await app.open(`${ON_DISK}#v=1&deck=new-deck&target=mnemonica&using=IOA`);
  await expect(app.answer).toContainText(/at least \d+ moves/);
  await app.press("Stop");
  await expect(app.answer).toContainText("No short routine");
  await app.follow(page.getByRole("link", { name: "Open Juan Tamariz’s recipe" }));
  await expect(page.getByRole("region", { name: "After your moves" })).toContainText("Mnemonica");
});

test("at 360 px no place's number covers a card, and jokers have faces", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open(`${ON_DISK}#v=1&deck=new-deck+joker+joker&place=JK1,AS=12,13&using=IOA`);
  await expect(app.table.locator("[data-card=JK2] path")).toBeVisible();
  const boxes = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const [numbers, cards] = [await boxes(".goal-place span"), await boxes(".card .card-face")];
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(numbers).toHaveLength(2);
  expect(numbers.filter((number) => cards.some((card) => meet(number, card)))).toEqual([]);
});
