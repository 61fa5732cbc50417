import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { searchGrids } from "parlour";
import { expect, PUBLIC, ROOT, test } from "../support/cli.ts";

const GRID = "ELEPHANT\nXKZPAHED";

test("each built-in list gives a program what it gives the command line", async ({ cli }) => {
  for (const [name, flag] of Object.entries({ short: "--kind contest", full: "--full-list" })) {
    const { default: words } = await import(`parlour/lists/${name}`);
    const { games, warnings } = await searchGrids(GRID, words);
    expect(warnings).toEqual([]);
    expect(games).toEqual((await cli.json(`words - --once ${flag}`, { input: GRID })).games);
    const { word, line } = games[0].hits.at(-1);
    expect(words[line - 1]).toBe(word.toLowerCase());
  }
});

test("a bundle for the browser holds only the list that it imports", async ({ page }) => {
  const contents = `import { searchGrids } from "parlour";
    import words from "parlour/lists/short";
    window.results = searchGrids(${JSON.stringify(GRID)}, words);`;
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    write: false,
  }).outputFiles;
  expect(text).not.toContain("elephant");
  expect(readFileSync(join(PUBLIC, "library/browser.js"), "utf8")).not.toContain("zebra");
  await page.addScriptTag({ content: text });
  const { games } = await page.evaluate("results");
  expect(games[0].hits.map(({ word }) => word)).toContain("ANT");
});
