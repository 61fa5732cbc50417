import AxeBuilder from "@axe-core/playwright";
import { LONG_LINK, WORD_FILES } from "./puzzles.ts";
import { expect, ON_DISK, test } from "./site.ts";

const SCREENS = {
  "the first screen": async () => {},
  "a long answer": async (app) => {
    await app.open(ON_DISK + LONG_LINK);
    await app.press("Step on");
    await app.press("Scramble");
  },
  "several decks in the editor": async (app) => {
    await app.drop({ "deck.txt": "BACDEabcde\nAB7b\nCAcaDBdb\n" });
    await expect(app.answer).toContainText("No solution");
    await app.press("Cut");
    await app.press(/^Deck/);
  },
  "games, after a bad file": async (app) => {
    await app.sample("100 games");
    await app.words.first().click();
    await app.drop({ "empty.txt": "" });
    await expect(app.alert).toBeVisible();
  },
  "a word search": async (app) => {
    await app.sample("A word search");
    await app.words.first().click();
    await app.press(/^Word list/);
  },
};

const LOOKS = {
  "wide and light": { viewport: { width: 1280, height: 800 }, colorScheme: "light" },
  "360 px wide and dark": { viewport: { width: 360, height: 740 }, colorScheme: "dark" },
};

for (const [look, options] of Object.entries(LOOKS)) {
  test.describe(look, () => {
    test.use({ ...options, contextOptions: { reducedMotion: "reduce" } });

    for (const [screen, reach] of Object.entries(SCREENS)) {
      test(`${screen} has no axe violations and fits the width`, async ({ app, page }) => {
        await app.open();
        await reach(app);
        // axe would fetch the style sheet to inspect it, which the page's policy forbids.
        const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
        expect(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        ).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
          options.viewport.width,
        );
      });
    }
  });
}

test("the colours follow the system", async ({ app, page }) => {
  await app.open();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(246, 240, 228)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(17, 21, 19)");
});

async function tabTo(page, target) {
  await expect(target).toBeVisible();
  const focused = () => target.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < 40 && !(await focused()); presses++)
    await page.keyboard.press("Tab");
  await expect(target).toBeFocused();
}

test("a deck can be typed and played with the keyboard alone", async ({ app, page }) => {
  await app.open();
  await tabTo(page, page.getByRole("link", { name: "type a deck" }));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("textbox", { name: "Decks" })).toBeFocused();
  await page.keyboard.type("CAcaDBdb");
  await page.keyboard.press("Escape");
  await expect(app.button(/^Deck/)).toBeFocused();
  await tabTo(page, app.button("Play"));
  await page.keyboard.press("Enter");
  await app.expectCards("ABCDabcd");
});

test("games and their words can be read with the keyboard alone", async ({ app, page }) => {
  await app.open();
  await app.drop(WORD_FILES);
  await tabTo(page, page.getByRole("application"));
  await page.keyboard.press("ArrowRight");
  await expect(app.game.getByRole("status").first()).toHaveText("Q at 0, 0 is in QUIET");
  await tabTo(page, page.getByRole("listbox", { name: "Games" }));
  await page.keyboard.press("ArrowDown");
  await app.expectWords(["CAT"]);
});
