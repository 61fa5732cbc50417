// Puzzles as people write them, which every front end must read alike.
import { WORD_CASES } from "../support/word-cases.ts";
import { expect, test } from "./site.ts";

test("each case, dropped after the last, gives its grid, title and words", async ({
  app,
  page,
}) => {
  test.slow();
  await app.open();
  for (const [index, [name, puzzle]] of Object.entries(WORD_CASES).entries()) {
    const { games, words, title, size, found, missing, near = [] } = puzzle;
    const grid = `grid ${index}.txt`;
    await test.step(name, async () => {
      await app.drop({ [grid]: games, ...(words && { "list.txt": words }) });
      await expect(app.heading).toContainText(title ?? grid);
      await expect(app.grid).toHaveAttribute("aria-label", new RegExp(size.replace("x", " by ")));
      const rows = () =>
        app.words.evaluateAll((options) =>
          options.map((option) => {
            const place = option.querySelector(".arrows").previousElementSibling.textContent;
            return `${option.querySelector("strong").textContent} ${place.replace(" ", "")}`;
          }),
        );
      await expect.poll(async () => new Set(await rows())).toEqual(new Set(found));
      if (missing)
        await expect(page.locator(".remainder dd").first()).toHaveText(missing.join(", "));
      await expect(page.getByText("is nearly there")).toHaveCount(near.length);
    });
  }
});
