import { LONG_ANSWER, LONG_LINK, solvedBy } from "./puzzles.ts";
import { expect, ON_DISK, test } from "./site.ts";

const ACES = "#v=1&deck=AS,AH,AC,AD,2-KS,2-KH,2-KC,2-KD&place=AS,AH,AC,AD=5,10,15,20&using=IO";

const SCREENS = {
  "a table of full decks": async (app) => {
    const decks = Array.from({ length: 12 }, (_, at) => solvedBy(LONG_ANSWER.slice(at, at + 9)));
    await app.drop({ "deck.txt": ["BACDEabcde", "ABCabb", ...decks].join("\n") });
    await expect(app.button("Download answers")).toBeVisible();
    await app.press(/^3 /);
  },
  "many moves by hand": async (app) => {
    await app.open(ON_DISK + LONG_LINK);
    await app.page.getByRole("slider", { name: "Move" }).fill("60");
    await app.press("Cut");
    await expect(app.table).toContainText("Your move 61");
  },
  "real cards, with the goal's editor and a slip": async (app) => {
    await app.open(`${ON_DISK + ACES}&play=OOOO+reverse+26+twist`);
    await expect(app.table).toContainText("is not a move");
    await app.press(/^Goal/);
  },
  "picking cards": async (app) => {
    await app.open(ON_DISK + ACES);
    for (const button of [/^Goal/, "Pick on the table", "KH"]) await app.press(button);
  },
  "a verdict": async (app) => {
    await app.drop({ "deck.txt": "abcABC\nbaBA\n", "answers.txt": "F1\nF2\nC1\n" });
    await app.expectCards("CBAcba");
  },
};

/** The text that runs out of its box. Only one-line previews of what can be had whole may. */
function findCutText() {
  const previews = ".unseen, .wide-only, .field > span, .source-chip *, .answer, summary";
  return [...document.querySelectorAll("main :not(svg, svg *, .cards, .cards *)")]
    .filter((element) => element.clientWidth > 0 && !element.matches(previews))
    .filter(
      (element) =>
        element.scrollWidth > element.clientWidth + 1 ||
        (element.matches("textarea, [role=option]") &&
          element.scrollHeight > element.clientHeight + 1),
    )
    .map((element) => element.outerHTML.slice(0, 120));
}

for (const [width, colorScheme] of [
  [1280, "light"],
  [320, "dark"],
]) {
  test.describe(`${width} px wide and ${colorScheme}`, () => {
    test.use({
      viewport: { width, height: 740 },
      colorScheme,
      contextOptions: { reducedMotion: "reduce" },
    });

    for (const [screen, reach] of Object.entries(SCREENS)) {
      test(`${screen}: no axe violations, and nothing is cut off`, async ({ app, page }) => {
        await app.open();
        await reach(app);
        await app.expectNoAxeViolations();
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        if (width < 600) expect(await page.evaluate(findCutText)).toEqual([]);
      });
    }
  });
}

test("on a phone, a move's button stays under the finger", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  // As in Safari, which does not hold the page still by itself.
  await app.open(ON_DISK + LONG_LINK);
  await page.evaluate(() => document.documentElement.style.setProperty("overflow-anchor", "none"));
  await app.button("Cut").evaluate((button) => button.scrollIntoView({ block: "center" }));
  const before = await app.button("Cut").boundingBox();
  await app.press("Cut");
  await expect(app.table).toContainText("Your move 1");
  expect(Math.abs((await app.button("Cut").boundingBox()).y - before.y)).toBeLessThan(2);
});

test("the focus never falls to the body when a button goes", async ({ app, page }) => {
  await app.open(`${ON_DISK}#v=1&deck=CAcaDBdb&moves=CCSCF`);
  const buttons = [
    "Step on",
    "Search longer",
    "Show it",
    "Cut",
    "Solve from here",
    "Solve from the start",
    /^Goal/,
    "Pick on the table",
    "Done",
  ];
  for (const name of buttons) {
    await app.button(name).press("Enter");
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(page.locator("main:focus-within")).toHaveCount(1);
  }
});
