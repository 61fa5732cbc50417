import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { GAMES, WORD_FILES } from "./puzzles.ts";
import { answerFromCdn, CDN, expect, ON_DISK, PREACT, PUBLIC, test } from "./site.ts";

const CDN_OUTCOMES = {
  answers: ["cdn", (route) => answerFromCdn(route)],
  "is unreachable": ["embedded", (route) => route.abort()],
  "never answers": ["embedded", () => {}],
  "has lost the file": ["embedded", (route) => route.fulfill({ status: 404 })],
  "sends other code": ["embedded", (route) => answerFromCdn(route, `${PREACT}\nwindow.other = 1;`)],
};

for (const [outcome, [source, answer]] of Object.entries(CDN_OUTCOMES)) {
  for (const place of ["disk", "a host"]) {
    test(`works from ${place} when the CDN ${outcome}`, async ({ app, page, host }) => {
      // A busy machine must not turn a prompt answer into a slow one.
      if (source === "cdn") await page.addInitScript("AbortSignal.timeout = () => undefined");
      await page.route(CDN, answer);
      await app.open(place === "disk" ? ON_DISK : host.url);
      await expect(page.locator("html")).toHaveAttribute("data-preact", source);
      expect(await page.evaluate(() => window.other)).toBeUndefined();
      await app.sample("Twenty cards");
      await expect(app.answer).toContainText("9 moves");
    });
  }
}

test("only the pinned Preact file is asked of another origin", async ({ app, context, host }) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  await app.open(host.url);
  await app.drop({ "deck.txt": "CAcaDBdb", "games.txt": GAMES });
  await expect(app.totals).toBeVisible();
  expect(requests.filter((url) => url.startsWith("http") && !url.startsWith(host.url))).toEqual([
    expect.stringMatching(
      /^https:\/\/cdn\.jsdelivr\.net\/npm\/preact@\d+\.\d+\.\d+\/dist\/preact\.mjs$/,
    ),
  ]);
});

test("the policy allows no inline code, and no address but Preact's", async ({ app, page }) => {
  await app.open();
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none';/);
  expect(policy.match(/'unsafe-[\w-]+'|\*|https?:[^\s;]*/g)).toEqual([
    expect.stringMatching(/preact\.mjs$/),
  ]);
});

test("a first visit takes at most 250 KB gzipped, offline copy included", async ({
  app,
  page,
  host,
}) => {
  await app.open(host.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await app.sample("100 games");
  await expect(app.totals).toBeVisible();

  const paths = new Set(host.requests.map((path) => (path === "/" ? "/index.html" : path)));
  const files = [PREACT, ...[...paths].map((path) => readFileSync(join(PUBLIC, path)))];
  expect([...paths].join()).toContain("words-short");
  expect(files.reduce((bytes, file) => bytes + gzipSync(file).length, 0)).toBeLessThan(250_000);
});

test("the full word list is loaded only when needed, from disk too", async ({ app, page }) => {
  const lists = [];
  page.on("request", (request) =>
    lists.push(...(request.url().match(/words-(short|full)/g) ?? [])),
  );
  await app.open();
  await app.drop(WORD_FILES);
  await expect(app.totals).toBeVisible();
  expect(lists).toEqual([]);

  await app.open();
  await app.drop({ "grid.txt": "PARLOUR\nXXXXXXX\n" });
  await expect(app.words.first()).toContainText("OUR");
  expect(lists).toEqual(["words-short"]);
  await app.press("Use the full list");
  await expect(app.words.first()).toContainText("PARLOUR");
  expect(lists).toEqual(["words-short", "words-full"]);
});
