import { HARD_DECK, LONG_ANSWER, LONG_LINK, ORDERED_52, play } from "./puzzles.ts";
import { expect, ON_DISK, test } from "./site.ts";

const DECK = "AcCeJgbidEfGBIDaFhHj";
const MOVES = "SSSCFSCSS";
const after = (count) => play(DECK, MOVES.slice(0, count));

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
    const canvas = page.getByRole("img", { name: /Bands of colour/ });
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

test("a scramble has the size and depth asked for", async ({ app, page }) => {
  await app.open(`${ON_DISK}#deck`);
  await app.press("Scramble");
  await app.choose("Cards", "30");
  await page.getByLabel("Moves deep").fill("6");
  await app.press("Deal");
  await expect(app.table).toContainText("of 30 in place");
  await expect(app.answer).toContainText(/Answer[0-6] moves?(Shortest possible|The deck starts)/);
});

test("the sample of a full deck opens on the table, not the editor", async ({ app, page }) => {
  await app.open();
  await app.sample("A full deck");
  await expect(app.table).toContainText("of 52 in place");
  await expect(page.getByRole("textbox", { name: "Decks" })).toBeHidden();
});

test("an unsolvable deck shows the cards at fault", async ({ app }) => {
  await app.open();
  await app.drop({ "deck.txt": "BACDEabcde" });
  await expect(app.answer).toContainText("should mirror each other");
  const marked = app.table.locator(".offending .letter");
  await expect(marked).toHaveCount(2);
  expect(["A,e", "B,d"]).toContain((await marked.allTextContents()).join());
});

test("its nearest order is a press away, with the cards left out marked", async ({ app, page }) => {
  await app.open();
  await app.drop({ "deck.txt": "BACDEabcde" });
  await app.press("Find the nearest order");
  await expect(app.answer).toContainText("8 of 10 cards end in place");
  await page.reload();
  const moves = (await app.copy("Copy answer")).replace(/\d+$/, "");
  const leftOut = [...play("BACDEabcde", moves)].filter(
    (card, place) => card !== "ABCDEabcde"[place],
  );
  expect(leftOut).toHaveLength(2);
  await expect(app.table.locator(".offending .letter")).toHaveText(leftOut.sort());
  await app.press("Undo: Find the nearest order");
  await expect(app.answer).toContainText("No solution");
});
