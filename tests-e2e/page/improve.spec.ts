// Improve this board.
import { WORD_FILES } from "./puzzles.ts";
import { expect, ON_DISK, test } from "./site.ts";

const BOARD = `${ON_DISK}#v=1&grid=ZX.XX&rule=boggle&words=tea.eat.seat.teas.east.zoo`;

const figure = (page, label) =>
  page.getByRole("dialog").locator(".figure", { hasText: label }).locator("dd");

test("a board climbs round its locked tiles, Stop keeps it, and Undo takes it back", async ({
  app,
  page,
}) => {
  await app.open(BOARD);
  await app.press("Improve this board");
  const corner = page.getByRole("button", { name: /row 1, column 1$/ });
  await corner.click();
  await app.press("Start");
  await expect(figure(page, "Best found")).toHaveText("2");
  await expect(corner).toHaveText("Z");
  await corner.click();
  await expect(figure(page, "Best found")).toHaveText("5");
  await app.press("Stop");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText(
    "Kept the best found, with 5 points",
  );
  await app.press("Done");
  await expect(app.game).toContainText("5 words");
  await app.press(/^Undo/);
  await expect(app.grid).toHaveAttribute("aria-label", /Z X, X X$/);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("one of the contest's games is improved as an item of its own, which a reload keeps", async ({
  app,
  page,
}) => {
  await app.open();
  await app.drop(WORD_FILES);
  await app.press("Next game");
  await app.press("Improve this board");
  await expect(figure(page, "At first")).toHaveText("3");
  await app.press("Start");
  await expect(figure(page, "Best found")).toHaveText(/^\d{3}$/);
  await page.keyboard.press("Escape");
  await expect(app.button(/^Grids/)).toContainText("Improved board");
  await page.reload();
  await expect(app.game).toContainText(/\d{3} points/);
  await page.goBack();
  await expect(app.button(/^Grids/)).toContainText("games.txt");
});
