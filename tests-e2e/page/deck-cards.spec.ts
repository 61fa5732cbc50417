// Real cards and numbers, typed moves, partial goals and the crib.
import { play } from "./puzzles.ts";
import { expect, ON_DISK, test } from "./site.ts";

const MNEMONICA = `4C 2H 7D 3C 4H 6D AS 5H 9S 2S QH 3D QC 8H 6S 5S 9H KC 2D JH 3S 8S 6H 10C 5D KD \
2C 3H 8D 5C KS JD 8C 10S KH JC 7S 10H AD 4S 7H 4D AC 9C JS QD 7C QS 10D 6C AH 9D`.split(" ");

const field = (page, name) => page.getByRole("textbox", { name });
const region = (page, name) => page.getByRole("region", { name });

async function cardsOnTable(app) {
  const label = await app.table.getByRole("img").getAttribute("aria-label");
  return label.split(": ")[1].split(" ");
}

async function typeDeck(app, deck) {
  await app.open(`${ON_DISK}#deck`);
  await field(app.page, "Decks").fill(deck);
  await app.press("Done");
}

test("Tamariz's recipe gives Mnemonica, in the cards' own names", async ({ app, page }) => {
  await typeDeck(app, "A♠-K♠ AH-KH KD-AD KC-AC");
  await field(page, "Your moves").fill("OOOO reverse 26 out 18 cut 9");
  await app.expectCards(MNEMONICA);
  await expect(app.table).toContainText("Your move 7: Cut 9");
  await expect(app.table.locator("[data-card='10H'] .red .rank")).toHaveText("10");
  const steps = page.getByRole("listbox", { name: "The deck after each move" });
  await expect(steps.getByRole("option", { selected: true })).toContainText(MNEMONICA.join(" "));
  await expect(region(page, "After your moves")).toContainText("Mnemonica");
  expect((await app.printed())[0]).toContain("Stack Mnemonica");
  expect(await app.copy("Copy result")).toBe(MNEMONICA.join(" "));
});

test("named orders can be chosen as the deck and as the target", async ({ app, page }) => {
  await app.open(`${ON_DISK}#deck`);
  await app.choose("Named order", "Mnemonica");
  await app.expectCards(MNEMONICA);
  await expect(app.answer).toContainText("Set a goal");
  await expect(app.table.locator(".offending")).toHaveCount(0);
  await app.press(/^Goal/);
  await app.choose("Named order", "Mnemonica");
  await expect(field(page, "Target order")).toHaveValue("mnemonica");
  await expect(app.table).toContainText("52 of 52 in place");
});

test("typed moves show their cycles and their order", async ({ app, page }) => {
  const cycles = region(page, "After your moves");
  await app.open(`${ON_DISK}#new=routine`);
  await app.sample("A shuffle's cycles");
  await app.expectCards("15263748");
  await expect(cycles.getByRole("listitem")).toHaveText(["(2 3 5)", "(4 7 6)"]);
  await expect(cycles).toContainText("Order 3");

  await app.open(`${ON_DISK}#v=1&deck=new-deck&play=I`);
  await expect(cycles).toContainText("Order 52");
  await expect(app.answer).toContainText("Set a goal");
  await expect(cycles.getByText("Order 52")).toBeHidden();
  await cycles.getByText("Cycles").click();
  await expect(cycles.getByText("Order 52")).toBeVisible();
  await field(page, "Your moves").fill("O");
  await expect(cycles).toContainText("Order 8");
});

test("an odd pack is dealt out, and eight out-faros restore 51 cards", async ({ app, page }) => {
  await typeDeck(app, "1-51");
  await app.press("Out-faro");
  await expect.poll(async () => (await cardsOnTable(app)).slice(0, 3)).toEqual(["1", "27", "2"]);
  const corners = await app.table
    .locator(".card")
    .evaluateAll((cards) => cards.map((card) => card.style.transform));
  expect(new Set(corners).size).toBe(51);
  await field(page, "Your moves").fill("O8");
  await expect(app.table).toContainText("Your move 8: Out-faro");
  await app.expectCards(Array.from({ length: 51 }, (_, place) => place + 1));
});

test("moves with a slip are played as far as it, and it is named", async ({ app, page }) => {
  await typeDeck(app, "1-6");
  await field(page, "Your moves").fill("cut 2 twist F");
  await expect(app.table).toContainText('"twist" is not a move');
  await app.expectCards("345612");
  await field(page, "Your moves").fill("O88888");
  await expect(app.table).toContainText("at most 5,000 moves");
  await field(page, "Your moves").fill("cut 2 cut 60");
  await expect(field(page, "Your moves")).toHaveAttribute("aria-invalid", "true");
  await app.expectCards("345612");
});

test("buttons and typing change one sequence, and the keys step through it", async ({
  app,
  page,
}) => {
  const deck = "AcCeJgbidEfGBIDaFhHj";
  await app.open(`${ON_DISK}#v=1&deck=${deck}&moves=SSSCFSCSS`);
  for (const button of ["Step on", "Cut", "Shuffle", "Flip", "Take back a move"])
    await app.press(button);
  await expect(field(page, "Your moves")).toHaveValue("SCS");
  await app.expectCards(play(deck, "SCS"));
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await app.expectCards(play(deck, "S"));
  await page.keyboard.press("ArrowRight");
  await app.press("Flip");
  await expect(field(page, "Your moves")).toHaveValue("SCF S");
  await app.expectCards(play(deck, "SCF"));
  await app.press("Take back a move");
  await expect(field(page, "Your moves")).toHaveValue("SC S");

  await field(page, "Your moves").fill("Sx2");
  await app.expectCards(play(deck, "SS"));
  await app.press("Cut");
  await app.expectCards(play(deck, "SSC"));
  await field(page, "Your moves").fill("SCF3");
  await app.expectCards(play(deck, "SCF"));
  await app.press("Cut");
  await app.expectCards(play(deck, "SCFC"));
});

test("a contest answer is read as faros", async ({ app }) => {
  await app.open(`${ON_DISK}#v=1&deck=aAbBcCdD&target=${play("aAbBcCdD", "CSS")}&moves=CSS3`);
  await expect(app.answer).toContainText("In faros: OI");
});

test("a goal and its moves can be typed and ticked, and a link carries them", async ({
  app,
  page,
}) => {
  await typeDeck(app, "1-52");
  await app.press(/^Goal/);
  await field(page, "Cards to places").fill("37=1");
  await expect(page.getByRole("checkbox", { name: "Shuffle" })).toHaveCount(0);
  await page.getByRole("checkbox", { name: "Cut anywhere" }).click();
  await expect(app.button(/^Goal/)).toContainText("37=1, using I O");
  await expect(app.answer).toContainText("6 movesShortest possible");
  const link = await app.copy("Copy link");
  expect(link).toMatch(/&place=37%3D1&using=IO&moves=[IO]{6}6$/);

  await app.open(link);
  await expect(app.answer).toContainText("6 movesChecked");
  await field(page, "Your moves").fill("cut 36");
  await expect(app.table).toContainText("1 of 1 in place");
  const withMoves = await app.copy("Copy link");
  await app.open(withMoves);
  await expect(app.table).toContainText("Your move 1: Cut 361 of 1 in place");
});

test("a link's answer must keep to the moves allowed", async ({ app, page }) => {
  await app.open(`${ON_DISK}#v=1&deck=AaBbCcDd&target=ACacBDbd&moves=O1`);
  await expect(page.getByText("its moves do not solve it")).toBeVisible();
  await expect(app.answer.locator(".answer")).toHaveText(/^[CSF]+\d$/);
});

test("cards and places can be picked on the table, and freed", async ({ app, page }) => {
  const goal = app.button(/^Goal/);
  await typeDeck(app, "new-deck");
  await goal.click();
  await app.press("Pick on the table");
  for (const name of ["AS", "Place 1"]) await app.press(name);
  await expect(app.button("Place 1: AS")).toBeVisible();
  for (const name of ["KH", "10D", "Place 5"]) await app.press(name);
  await expect(page.getByText("Now pick 1 more place")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await expect(app.button("Place 6: KH or 10D")).toBeVisible();
  await app.press("Place 1: AS");
  await expect(goal).toContainText("GoalKH,10D=5,6, using I O AEdit");

  await app.press("Done");
  await expect(app.answer).toContainText("Shortest possible");
  await app.press("To the end");
  await expect(app.table.locator(".in-place")).toHaveCount(2);
  expect((await cardsOnTable(app)).slice(4, 6).sort()).toEqual(["10D", "KH"]);
});

test("an unreachable target says why, and leads to what can be done", async ({ app, page }) => {
  await app.open(`${ON_DISK}#v=1&deck=new-deck&target=mnemonica`);
  await expect(app.answer).toContainText(/No solution.*should mirror each other.*recipe/);
  await expect(app.table.locator(".offending")).toHaveCount(2);
  await app.press("Place a few cards");
  for (const name of ["4C", "Place 1"]) await app.press(name);
  await expect(app.answer).toContainText("Shortest possible");
  await expect(page.getByRole("button", { name: /^Goal/ })).toContainText("Goal4C=1");
});

test("the crib is saved, and printed, with the order after each move", async ({ app }) => {
  await app.open(`${ON_DISK}#v=1&deck=1-6&place=2%3D5&using=IO&moves=OO2`);
  const { name, text } = await app.download("Download the crib");
  expect(name).toBe("crib.txt");
  expect(text.replace(/ +/g, " ")).toMatch(/1 2 3 4 5 6.*1 4 2 5 3 6.*1 5 4 3 2 6/s);

  const [printed] = await app.printed();
  expect(printed).toContain("Goal 2 to place 5");
  expect(printed).toContain("Start 1 2 3 4 5 6 1 Out-faro 1 4 2 5 3 6 2 Out-faro 1 5 4 3 2 6");
  expect(printed).not.toContain("Try it yourself");
});

test("the crib of typed moves has a key to each kind", async ({ app }) => {
  await app.open(`${ON_DISK}#v=1&deck=1-8&play=OOOOOO'+reverse+3`);
  await expect(app.table).toContainText("Your move 7");
  expect((await app.printed())[0]).toMatch(
    /OOOOO O' reverse 3 Key O, out-faro: .* reverse N: reverse the top N cards\. A ' undoes/,
  );
});

test("a cut anywhere counts as one move", async ({ app, page }) => {
  await app.open(`${ON_DISK}#v=1&deck=1-52&place=37%3D1&using=IO`);
  await app.press(/^Goal/);
  await page.getByRole("checkbox", { name: "Cut anywhere" }).click();
  await expect(app.answer).toContainText("1 moveShortest possiblecut 36");
  await app.press("To the end");
  await expect(app.table).toContainText("Move 1 of 1: Cut 361 of 1 in place");
});
