import { LONG_LINK, RESULTS, SIX_BY_SIX, WORD_FILES } from "./puzzles.ts";
import { expect, ON_DISK, test } from "./site.ts";

const SCREENS = {
  "the first screen": async () => {},
  "the user's work, after a deletion": async (app) => {
    await app.drop({ ...WORD_FILES, "deck.txt": "CAcaDBdb" });
    await expect(app.totals).toBeVisible();
    await app.drop({ [`${"a long name ".repeat(9)}.txt`]: "abAB" });
    await expect(app.answer).toBeVisible();
    await app.goHome();
    for (const button of ["Delete deck.txt", "Delete all…", "Rename games.txt"])
      await app.press(button);
  },
  "a question": async (app) => {
    await app.drop({ "six.txt": SIX_BY_SIX });
    await expect(app.button("It is a grid")).toBeVisible();
  },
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
  "a board with a word checked": async (app) => {
    await app.sample("A classic board");
    await app.page.getByLabel("Check a word").fill("arose");
    await expect(app.page.getByText("AROSE is good")).toBeVisible();
  },
  "a verdict, with the reading open": async (app) => {
    await app.drop({ ...WORD_FILES, "results.txt": RESULTS.replace("DOG", "GOD") });
    await app.press(/false: GOD/);
    await app.press("Change the reading");
  },
  "a word search": async (app) => {
    await app.sample("A word search");
    await app.words.first().click();
    await app.press(/^Word list/);
  },
};

const LOOKS = {
  "wide and light": { viewport: { width: 1280, height: 800 }, colorScheme: "light" },
  "320 px wide and dark": { viewport: { width: 320, height: 640 }, colorScheme: "dark" },
};

for (const [look, options] of Object.entries(LOOKS)) {
  test.describe(look, () => {
    test.use({ ...options, contextOptions: { reducedMotion: "reduce" } });

    for (const [screen, reach] of Object.entries(SCREENS)) {
      test(`${screen} has no axe violations and fits the width`, async ({ app, page }) => {
        await app.open();
        await reach(app);
        await app.expectNoAxeViolations();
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
  await expect(app.game.getByRole("status").first()).toHaveText("Q at 0, 0 is in quiet");
  await tabTo(page, page.getByRole("listbox", { name: "Games" }));
  await page.keyboard.press("ArrowDown");
  await app.expectWords(["cat"]);
});

const LONG_WORDS = {
  paths: "grid=INCO.ERPM.HENS.ELBI&rule=boggle&words=incomprehensible.hens",
  phrases: "grid=THEQUICKBROWNFOXJUMPSOVERALAZYDOG&words=The+quick+brown+fox+jumps+over+a+lazy+dog",
};

for (const [kind, link] of Object.entries(LONG_WORDS)) {
  test(`at 320 px, long ${kind} fit their rows`, async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await app.open(`${ON_DISK}#v=1&${link}`);
    await expect(app.words.first()).toContainText(/incomprehensible|lazy dog/);
    const spill = (row) => row.scrollHeight - row.clientHeight + row.scrollWidth - row.clientWidth;
    await expect.poll(() => app.words.first().evaluate(spill)).toBe(0);
  });
}

test("the focus stays in the page when the button that had it goes", async ({ app, page }) => {
  await app.open();
  await app.drop({ "board.txt": "C A X X\nX T X X\nX X X X\nX X X X" });
  for (const name of ["Use the classic rule", "Hide them", "Show the answers"]) {
    await app.button(name).press("Enter");
    await expect(app.button(name)).toBeHidden();
    await expect(page.locator("main :focus, main:focus")).toHaveCount(1);
  }
});

test("a phone is told not to correct what is typed", async ({ app }) => {
  await app.open(`${ON_DISK}#words`);
  await expect(app.editor("Grids")).toHaveAttribute("autocorrect", "off");
  await expect(app.editor("Grids")).toHaveAttribute("autocapitalize", "off");
});
