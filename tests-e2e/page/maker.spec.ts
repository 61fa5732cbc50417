import { expect, test } from "./site.ts";

const ANIMALS = "Elephant,Giraffe,Monkey,Ñandú,Parrot,Quail,Sea lion,Tiger,Zebra".split(",");
const TITLE = "Animals <b>& birds";

async function make(app, words = ANIMALS) {
  await app.open();
  await app.drop({ "list.txt": words.join("\n") });
  await app.press("Make a word search");
  await expect(app.game).toContainText(`${words.length} words found`);
}

async function enter(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

const lettersOf = (app) => app.grid.textContent();

test("a list with no grid becomes a puzzle, which outlasts Reload and Undo", async ({
  app,
  page,
}) => {
  await make(app);
  await enter(page, "Title", TITLE);
  await enter(page, "Message", "Well done");
  await expect(page.getByRole("definition").filter({ hasText: /^WELLDONE/ })).toBeVisible();
  await expect(app.editor("Message")).toBeFocused();
  await app.expectNoAxeViolations();
  const letters = await lettersOf(app);

  await page.reload();
  await expect(app.grid).toHaveText(letters);
  await expect(app.editor("Title")).toHaveValue(TITLE);
  await expect(app.editor("Message")).toHaveValue("Well done");
  await app.press("Make another");
  await expect(app.grid).not.toHaveText(letters);
  await app.press(/^Undo/);
  await expect(app.grid).toHaveText(letters);
});

test("words run only in the directions that are left on", async ({ app }) => {
  await make(app);
  const names = ["Down and right", "Up and right", "Left", "Up", "Down and left", "Up and left"];
  for (const name of [...names, "Down", "Right"]) await app.press(name);
  await expect(app.button("Right")).toHaveAttribute("aria-pressed", "true");
  await expect(app.words.filter({ hasText: "→" })).toHaveCount(ANIMALS.length);
});

test("a size that is too small names the words, and offers one that will do", async ({
  app,
  page,
}) => {
  await make(app);
  await enter(page, "Size", "7x7");
  await expect(app.alert).toContainText(/7x7 has no room for .*"Elephant"/);
  await app.press(/^Use \d+×\d+/);
  await expect(app.alert).toBeHidden();
  await expect(app.game).toContainText("9 words found");
});

test("a sheet is begun from the first screen, and follows its list", async ({ app }) => {
  await app.open();
  await app.go("Make a word search");
  await app.editor("Word list").fill("ox, otter, heron");
  await expect(app.game).toContainText("3 words found");
  await app.editor("Word list").fill("ox, otter, heron, walrus");
  await expect(app.game).toContainText("4 words found");
  await expect(app.page.getByRole("combobox")).toHaveCount(1); // The editor's own.
});

test("a size that is typed just before Print is the one printed, with its key", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    window.print = () => {
      dispatchEvent(new Event("beforeprint"));
      window.printed.push(document.querySelector(".sheet .grid-picture").ariaLabel);
      dispatchEvent(new Event("afterprint"));
    };
    window.printed = [];
  });
  await make(app);
  await app.editor("Size").fill("14");
  await app.press("Print the sheet");
  await expect(app.grid).toHaveAttribute("aria-label", /14 by 14/);
  await expect.poll(() => page.evaluate(() => window.printed.length)).toBe(1);
  await app.press("Print the key");
  const shown = await app.grid.getAttribute("aria-label");
  expect(await page.evaluate(() => window.printed)).toEqual([shown, shown]);
});

test("the key has every leftover letter", async ({ app, page }) => {
  await make(app);
  await enter(page, "Size", "18");
  await expect(app.grid).toHaveAttribute("aria-label", /18 by 18/);
  const leftover = await page.locator(".leftover").innerText();
  const key = (await app.download("Save the key as SVG")).text;
  expect(leftover.length).toBeGreaterThan(250);
  expect(key.replace(/<.*?>/g, "")).toContain(leftover);
});

test("the sheet and the key each print on one page, and save as SVG", async ({ app, page }) => {
  const consonants = [..."bcdfghjklm"];
  const many = consonants.flatMap((one) => consonants.map((other) => `${one}ar${other}oventu`));
  await page.addInitScript(() => {
    window.print = () => {}; // The PDF below is the printing.
  });
  for (const words of [ANIMALS, many]) {
    await make(app, words);
    await enter(page, "Title", TITLE);
    for (const format of ["A4", "Letter"]) {
      await app.press("Print the sheet");
      const sheet = await app.printed(format);
      expect(sheet).toEqual([expect.stringMatching(`${TITLE} Name.*${words.at(-1)}`)]);
      expect(sheet[0]).not.toMatch(/: key|Left over/);
      await app.press("Print the key");
      expect(await app.printed(format)).toEqual([expect.stringMatching(/: key.*Left over/)]);
    }
  }

  await make(app);
  await enter(page, "Title", TITLE);
  await page.getByLabel("Lower case").check();
  const sheet = (await app.download("Save the sheet as SVG")).text;
  const key = (await app.download("Save the key as SVG")).text;
  expect(sheet).toMatch(/Animals &lt;b&gt;&amp; birds.*ñandú/);
  expect(sheet).not.toMatch(/<path|<circle/);
  expect(key).toMatch(/<path/);
});

test("a link gives the puzzle, and the answers only when asked", async ({ app, page }) => {
  await make(app);
  await enter(page, "Title", TITLE);
  const letters = await lettersOf(app);
  const pupil = await app.newTab(await app.copy("Copy link"));
  await expect(pupil.game).toContainText(TITLE);
  await expect(pupil.grid).toHaveText(letters);
  await expect(pupil.page.getByText("Sea lion")).toBeVisible();
  await expect(pupil.words).toHaveCount(0);
  await expect(pupil.button("Print the key")).toBeHidden();
  await pupil.press(/^Show the answers/);
  await expect(pupil.words).toHaveCount(ANIMALS.length);
});
