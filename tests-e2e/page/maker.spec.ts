import { expect, pagesOf, test } from "./site.ts";

const ANIMALS = "Elephant,Giraffe,Monkey,Ñandú,Parrot,Quail,Sea lion,Tiger,Zebra".split(",");
const TITLE = "Animals <b>& birds";
const THEMES = "Pets,cat,dog,rabbit,mouse\nЛес,дуб,ель,берёза\nGiants,hippopotamus,whale,moose\n";

const sheetOf = ({ page }) => page.locator(".pages svg").first();
const keyOf = ({ page }) => page.locator(".pages svg").last();
const squeezed = (text) => text.replace(/\s/g, "");

async function gridOf(app) {
  await expect(app.page.locator(".maker")).toHaveAttribute("aria-busy", "false");
  const texts = await sheetOf(app).locator("text").allTextContents();
  return texts.filter((text) => /^\p{L}$/u.test(text)).join("");
}

async function make(app, files = { "list.txt": ANIMALS.join("\n") }) {
  await app.page.addInitScript(() => {
    window.print = () => {}; // `app.printed` is the printing.
  });
  await app.open();
  await app.drop(files);
  await app.press("Make a word search");
  await expect(app.page.locator(".maker")).toHaveAttribute("aria-busy", "false");
}

test("a list with no grid becomes a puzzle, which outlasts Reload and Undo", async ({
  app,
  page,
}) => {
  await make(app);
  await app.editor("Title").fill(TITLE);
  await app.editor("Message").fill("Well done");
  await expect(keyOf(app)).toContainText("in the boxes.WELLDONE");
  await expect(sheetOf(app)).toContainText("There is a hidden message");
  await expect(sheetOf(app)).not.toContainText("WEL");
  await expect(app.editor("Message")).toBeFocused();
  await app.expectNoAxeViolations();
  const grid = await gridOf(app);

  await page.reload();
  expect(await gridOf(app)).toBe(grid);
  await expect(app.editor("Title")).toHaveValue(TITLE);
  await expect(app.editor("Message")).toHaveValue("Well done");
  await app.press("Make another");
  await expect(sheetOf(app)).not.toContainText(grid);
  await app.press(/^Undo/);
  await expect(sheetOf(app)).toContainText(grid);
});

test("the sheet says which ways its words run, by level or by choice", async ({ app }) => {
  await make(app);
  await app.choose("Level", "Easy: right and down");
  await expect(sheetOf(app)).toContainText("Words run right and down.");
  await app.press("Down");
  await app.press("Right");
  await expect(app.button("Right")).toHaveAttribute("aria-pressed", "true");
  await expect(sheetOf(app)).toContainText("Words run right.");
});

test("a sheet is begun from the first screen, and its key rings each word once", async ({
  app,
}) => {
  const ringsOf = () => keyOf(app).locator('path[d*="a"]');
  await app.open();
  await app.go("Make a word search");
  await app.editor("Word list").fill("level, otter, heron");
  await expect(ringsOf()).toHaveCount(3);
  await app.editor("Word list").fill("level, otter, heron, hero");
  await expect(ringsOf()).toHaveCount(4);
  await app.press("Open in the solver");
  await expect(app.game).toContainText("4 words found");
});

test("a class set is one PDF, of the size that was typed just before", async ({ app, page }) => {
  await make(app);
  await app.editor("Title").fill("Zoo");
  await app.choose("Paper", "Letter");
  await page.getByLabel("Copies").fill("3");
  await app.editor("Size").fill("14");
  const { name, bytes, text } = await app.download("Download PDF");
  expect([name, text.includes("/MediaBox [0 0 612 792]")]).toEqual(["Zoo.pdf", true]);
  const pages = pagesOf(bytes).map(squeezed);
  expect(pages.map((text) => /(Puzzle|Key)\d/.exec(text)[0]).join()).toBe(
    "Puzzle1,Puzzle2,Puzzle3,Key1,Key2,Key3",
  );
  await app.press("Next puzzle");
  const grid = await gridOf(app);
  expect(grid).toHaveLength(14 * 14);
  expect(pages.map((text) => text.includes(grid)).slice(0, 3)).toEqual([false, true, false]);
});

test("a CSV gives a puzzle for each theme, and one that does not fit is named", async ({ app }) => {
  await make(app, { "themes.csv": THEMES });
  await expect(app.button(/^Word list/)).toContainText("3 lists");
  await app.editor("Size").fill("8");
  await expect(app.alert).toContainText('in "Giants", 8x8 has no room for "hippopotamus"');
  for (const format of ["A4", "Letter"]) {
    await app.press("Print the sheets");
    expect(await app.printed(format)).toEqual([
      expect.stringMatching(/Puzzle 1 Name.*Pets.*rabbit/),
      expect.stringMatching(/Puzzle 2 Name.*Лес.*берёза/),
    ]);
  }
  await app.press("Use 12×12");
  await expect(app.alert).toBeHidden();
  await gridOf(app);
  await app.press("Print the keys");
  expect((await app.printed())[2]).toMatch(/Key 3 Giants: key/);
});

test("a table that is in doubt is asked about", async ({ app }) => {
  await make(app, { "themes.csv": "pet,cat,dog,rat\ntree,oak,ash,elm" });
  await expect(app.alert).toContainText("this table could be one list, or have a title");
  await expect(app.alert.getByRole("button")).toHaveText(["One list", "One in each row"]);
  await app.press("One in each row");
  await expect(app.button(/^Word list/)).toContainText("2 lists");
});

test("another script is printed, and is refused as a PDF", async ({ app }) => {
  await make(app, { "list.txt": "שלום\nחתול\nכלב" });
  await app.press("Download PDF");
  await expect(app.alert).toContainText("use Print");
  expect(await app.printed()).toHaveLength(1);
});

test("the sheet and the key save as SVG", async ({ app, page }) => {
  await make(app);
  await app.editor("Title").fill(TITLE);
  await page.getByLabel("Lower case").check();
  const sheet = (await app.download("Save the sheet as SVG")).text;
  const key = (await app.download("Save the key as SVG")).text;
  expect(sheet).toMatch(/Animals &lt;b&gt;&amp; birds.*ñandú/);
  const rings = (svg) => svg.match(/<path d="[^"]*a/g) ?? [];
  expect([rings(sheet).length, rings(key).length]).toEqual([0, ANIMALS.length]);
});

test("a link gives the puzzle, and neither its answers nor its message", async ({ app }) => {
  await make(app);
  await app.editor("Title").fill(TITLE);
  await app.editor("Message").fill("Well done");
  const grid = await gridOf(app);
  const link = await app.copy("Copy link");
  expect(link).toContain("message=____+____");
  const pupil = await app.newTab(link);
  await expect(pupil.page.getByText("Sea lion")).toBeVisible();
  await expect(pupil.words).toHaveCount(0);
  const [sheet] = await pupil.printed();
  expect(squeezed(sheet)).toContain(grid);
  expect(sheet).toContain(TITLE);
});
