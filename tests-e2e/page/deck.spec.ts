import { HARD_DECK, LONG_ANSWER, LONG_LINK, ORDERED_52, play } from "./puzzles.ts";
import { expect, ON_DISK, test } from "./site.ts";

const DECK = "AcCeJgbidEfGBIDaFhHj";
const MOVES = "SSSCFSCSS";
const after = (count) => play(DECK, MOVES.slice(0, count));
const movesOf = (answer) => answer.replace(/\d+\s*$/, "");

test.describe("the player", () => {
  test.beforeEach(async ({ app }) => {
    await app.open(`${ON_DISK}#v=1&deck=${DECK}&moves=${MOVES}9`);
    await expect(app.button("Play")).toBeVisible();
  });

  test("steps, scrubs and jumps", async ({ app, page }) => {
    for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) {
      await page.keyboard.press(key);
    }
    await app.expectCards(after(2));
    await page.getByRole("slider", { name: "Move" }).fill("7");
    await app.expectCards(after(7));
    await page.getByRole("group", { name: "The answer" }).getByText("F").click();
    await app.expectCards(after(5));
    await expect(app.table).toContainText("Move 5 of 9: Flip");
    await page.getByRole("option", { name: after(3) }).click();
    await app.expectCards(after(3));
  });

  test("plays with the space bar, at the tempo chosen", async ({ app, page }) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await app.choose("Tempo", "Brisk");
    await page.getByRole("heading", { level: 1 }).click();
    await page.keyboard.press("Space");
    await app.expectCards(after(1));
    await page.clock.runFor(1200);
    await app.expectCards(after(3));
    await page.keyboard.press("Space");
    await page.clock.runFor(5000);
    await app.expectCards(after(3));
    await app.press("Play");
    await page.clock.runFor(5000);
    await app.expectCards(after(9));
    await expect(app.button("Play")).toBeVisible();
  });

  test("marks and counts the cards in place, as letters or as suits", async ({ app }) => {
    await expect(app.table).toContainText("4 of 20 in place");
    await expect(app.table.locator(".in-place .letter")).toHaveText(["A", "C", "h", "j"]);
    await app.choose("Faces", "Suits");
    await expect(app.table.locator("[data-card=A] .rank")).toHaveText("A");
    await expect(app.table.locator("[data-card=j] .red .rank")).toHaveText("10");
  });

  test("gives each move a motion of its own, unless motion is unwanted", async ({ app, page }) => {
    await page.evaluate(() => {
      const animate = Element.prototype.animate;
      window.routes = [];
      Element.prototype.animate = function (frames, options) {
        if (this.dataset.card === "A")
          window.routes.push(frames.map(({ offset }) => offset).join());
        return animate.call(this, frames, options);
      };
    });
    for (const [index, move] of ["Cut", "Shuffle", "Flip", "Cut"].entries()) {
      if (index === 3) await page.emulateMedia({ reducedMotion: "reduce" });
      await app.press(move);
      await app.expectCards(play(DECK, "CSFC".slice(0, index + 1)));
    }
    const routes = await page.evaluate(() => window.routes);
    expect(routes).toHaveLength(3);
    expect(new Set(routes).size).toBe(3);
  });

  test("pictures the whole solution, ending in a ramp from dark to light", async ({
    app,
    page,
  }) => {
    const canvas = page.getByRole("img", { name: /come into order over 9 moves/ });
    const rampAt = (share) =>
      canvas.evaluate((element, down) => {
        const { width, height } = element;
        const { data } = element
          .getContext("2d")
          .getImageData(0, Math.floor(height * down), width, 1);
        const greens = Array.from(
          { length: 20 },
          (_, card) => data[4 * Math.floor((card + 0.5) * 0.044 * width) + 1],
        );
        return greens.every((green, card) => card === 0 || green > greens[card - 1]);
      }, share);
    await expect.poll(() => rampAt(0.995)).toBe(true);
    expect(await rampAt(0.005)).toBe(false);
    await canvas.click({ position: { x: 50, y: (await canvas.boundingBox()).height * 0.45 } });
    await app.expectCards(after(4));
  });

  test("takes moves by hand, with undo, and solves from there", async ({ app }) => {
    for (const button of ["Step on", "Cut", "Shuffle", "Flip", "Undo"]) await app.press(button);
    await app.expectCards(play(DECK, "SCS"));
    await expect(app.table).toContainText("Your moves: CS");
    await app.press("Solve from here");
    await expect(app.answer).toContainText("Shortest possible");
    expect(play(DECK, `SCS${movesOf(await app.copy("Copy answer"))}`)).toBe(after(9));
  });

  test("reaches a target order, and says what is wrong with a bad one", async ({ app, page }) => {
    await app.press(/^Target/);
    const editor = page.getByRole("textbox", { name: "Target order" });
    await editor.fill(play(DECK, "SS"));
    await expect(app.answer.locator("code")).toHaveText("SS2");
    await app.press("To the end");
    await expect(app.table).toContainText("20 of 20 in place");
    await editor.fill("ABab");
    await expect(app.button(/deck has 20 cards, but the target has 4/)).toBeVisible();
    await app.press("Back to in order");
    await expect(app.answer).toContainText("9 moves");
  });
});

test("a deck of another size than the target is not called unsolvable", async ({ app, page }) => {
  await app.open();
  await app.drop({ "deck.txt": "CAcaDBdb\nabAB" });
  await app.press(/^Target/);
  await page.getByRole("textbox").fill("dcbaDCBA");
  await expect(page.getByRole("row", { name: /abAB/ })).toContainText("Does not fit the target");
});

test("on paper, the tick of a card in place stands out from its badge", async ({ app, page }) => {
  await app.open();
  await app.sample("Twenty cards");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".in-place > .icon").first()).toHaveCSS("color", "rgb(255, 255, 255)");
});

test("an answer of 1,500 moves can be played through", async ({ app, page }) => {
  await app.open(ON_DISK + LONG_LINK);
  await page.locator("[data-step='1460']").click();
  await app.expectCards(play(HARD_DECK, LONG_ANSWER.slice(0, 1460)));
  await expect(
    page.getByRole("option", { selected: true }).filter({ hasText: "1,460" }),
  ).toBeVisible();
  expect(await page.getByRole("listbox").getByRole("option").count()).toBeLessThan(30);
  await app.choose("Tempo", "A blur");
  await app.press("Play");
  await app.expectCards(ORDERED_52);
  await expect(page.locator(".move.current")).toBeInViewport();
});

test("a search shows its progress, stops with its best, and can go on", async ({ app, page }) => {
  await app.startLongSearch();
  await expect(page.getByRole("progressbar", { name: "Time used" })).toBeVisible();
  await expect(app.answer).toContainText(/Best found; at least [1-9]\d/);
  await expect(app.answer).not.toContainText("1,500 moves");
  await expect(app.answer.getByRole("img", { name: /best answer fell/ })).toBeVisible();
  await app.press("Stop");
  await expect(app.answer).toContainText("Searched for");
  const first = movesOf((await app.download("Download the answer")).text);
  expect(play(HARD_DECK, first)).toBe(ORDERED_52);

  const searched = app.answer.getByText("Searched for");
  const timeBefore = await searched.innerText();
  await app.choose("Time", "2 s");
  await app.press("Search longer");
  await expect(searched).not.toHaveText(timeBefore);
  const second = movesOf(await app.copy("Copy answer"));
  expect(play(HARD_DECK, second)).toBe(ORDERED_52);
  expect(second.length).toBeLessThanOrEqual(first.length);
});

test("a new deck takes over from a search in progress", async ({ app }) => {
  await app.startLongSearch();
  await app.drop({ "other deck.txt": "ABCabc" });
  await expect(app.answer.locator("code")).toHaveText("0");
  await expect(app.table).toContainText("6 of 6 in place");
});

test("a shorter answer waits until the watcher asks for it", async ({ app, page }) => {
  await app.open(ON_DISK + LONG_LINK);
  await app.press("Step on");
  await app.choose("Time", "5 min");
  await app.press("Search longer");
  await expect(page.getByText("There is now a shorter answer")).toBeVisible();
  await expect(app.table).toContainText("Move 1 of 1,500");
  await app.press("Show it");
  await expect(page.locator(".move-count")).not.toHaveText("1500");
});

test("a file's search can be stopped, and the rest solved later", async ({ app, page }) => {
  await app.startLongSearch();
  await app.drop({ "deck.txt": `${HARD_DECK}\nCAcaDBdb\n` });
  const rows = page.getByRole("row");
  await expect(rows.nth(1)).toContainText("Searching");
  await app.press("Stop all");
  await expect(rows.nth(2)).toContainText("Not solved yet");
  await app.press("Solve the rest");
  await expect(rows.nth(2)).toContainText("Shortest possible");
});

test("a scramble has the size and depth asked for", async ({ app, page }) => {
  await app.open(`${ON_DISK}#deck`);
  await app.press("Scramble");
  await app.choose("Cards", "30");
  await page.getByLabel("Moves deep").fill("6");
  await app.press("Deal");
  await expect(app.table).toContainText("of 30 in place");
  await expect(app.answer).toContainText(/Answer[0-6] moves?Shortest possible/);
});

test("an unsolvable deck shows the cards at fault", async ({ app }) => {
  await app.open();
  await app.drop({ "deck.txt": "BACDEabcde" });
  await expect(app.answer).toContainText("should mirror each other");
  const marked = app.table.locator(".offending .letter");
  await expect(marked).toHaveCount(2);
  expect(["A,e", "B,d"]).toContain((await marked.allTextContents()).join());
});

test("several decks give a table with the contest's totals", async ({ app, page }) => {
  await app.open();
  await app.drop({ "deck.txt": `CAcaDBdb\nBACDEabcde\nABCabb\n${DECK}\n` });
  const rows = page.getByRole("row");
  await expect(rows.last()).toContainText(/Totals36 of 3812/);
  await expect(rows.nth(2)).toContainText("No solution");
  await expect(rows.nth(3)).toContainText("line 3");
  await app.press(new RegExp(DECK));
  await app.expectCards(DECK);

  const { name, text } = await app.download("Download answers");
  expect(name).toBe("answers.txt");
  expect(text).toMatch(/^[CSF]{3}3\n\n\n[CSF]{9}9\n$/);
  expect(await app.copy("Copy answers")).toBe(text);
});

test("a thousand decks are solved and paged", async ({ app, page }) => {
  await app.open();
  await app.drop({ "deck.txt": "CAcaDBdb\n".repeat(1000) });
  await expect(page.getByRole("row").last()).toContainText("8,000 of 8,0003,000", {
    timeout: 100_000,
  });
  await app.press("Later decks");
  await expect(app.button("11 CAcaDBdb")).toBeVisible();
});
