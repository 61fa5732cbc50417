import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { answer } from "../support/host.ts";
import { GAMES, WORD_FILES } from "./puzzles.ts";
import { answerFromCdn, CDN, expect, ON_DISK, PREACT, test } from "./site.ts";

const CDN_OUTCOMES = {
  answers: ["cdn", (route) => answerFromCdn(route)],
  "is unreachable": ["embedded", (route) => route.abort()],
  "never answers": ["embedded", () => {}],
  "has lost the file": ["embedded", (route) => route.fulfill({ status: 404 })],
  "sends other code": ["embedded", (route) => answerFromCdn(route, `${PREACT}\nwindow.other = 1;`)],
};

for (const [outcome, [source, respond]] of Object.entries(CDN_OUTCOMES)) {
  for (const place of ["disk", "a host"]) {
    test(`works from ${place} when the CDN ${outcome}`, async ({ app, page, host }) => {
      // A busy machine must not turn a prompt answer into a slow one.
      if (source === "cdn") await page.addInitScript("AbortSignal.timeout = () => undefined");
      await page.route(CDN, respond);
      await app.open(place === "disk" ? ON_DISK : host.url);
      await expect(page.locator("html")).toHaveAttribute("data-preact", source);
      expect(await page.evaluate(() => window.other)).toBeUndefined();
      await app.sample("Twenty cards");
      await expect(app.answer).toContainText("9 moves");
    });
  }
}

test("files dropped before the page is drawn are solved", async ({ app, page }) => {
  await page.addInitScript("AbortSignal.timeout = () => undefined");
  const asked = new Promise((resolve) => page.route(CDN, resolve));
  await page.goto(ON_DISK);
  await app.drop({ "deck.txt": "CAcaDBdb" });
  await answerFromCdn(await asked);
  await expect(app.answer).toContainText("3 moves");
});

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

test("the first load, with both of the contests' jobs, takes at most 300 KB gzipped", async ({
  app,
  page,
}) => {
  const urls = new Set();
  page.on("request", (request) => urls.add(request.url()));
  await app.open();
  await app.drop({ ...WORD_FILES, "deck.txt": "CAcaDBdb" });
  await expect(app.totals).toBeVisible();
  await page.getByRole("link", { name: "deck.txt" }).click();
  await expect(app.answer).toContainText("3 moves");

  const own = [...urls].filter((url) => url.startsWith("file:")).map((url) => new URL(url));
  const files = [PREACT, ...own.map((url) => readFileSync(url))];
  expect(own.join()).toMatch(/index\.html.*app-\w+\.js/);
  expect(files.reduce((bytes, file) => bytes + gzipSync(file).length, 0)).toBeLessThan(300_000);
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

  await app.open(`${ON_DISK}#v=1&grid=PARLOUR.XXXXXXX`);
  await expect(app.words.first()).toContainText("OUR");
  expect(lists).toEqual(["words-short"]);
  await app.press("Use the full list");
  await expect(app.words.first()).toContainText("PARLOUR");
  expect(lists).toEqual(["words-short", "words-full"]);
});

const HOST_HABITS = {
  "": () => false,
  ", and answers for missing files with a page": ({ url }, response) =>
    url.startsWith("/some/assets/") && answer(response, "text/html", "<!doctype html>Home"),
  ", and redirects /folder/ to it": ({ url }, response) =>
    url === "/some/folder/" && response.writeHead(308, { location: "/some/folder" }).end(),
};

for (const [habit, intercept] of Object.entries(HOST_HABITS)) {
  test(`works from a host that serves /folder as it stands${habit}`, async ({ page, host }) => {
    await page.route(CDN, (route) => answerFromCdn(route));
    host.intercept = (request, response) => {
      if (request.url !== "/some/folder") return intercept(request, response);
      request.url = "/some/folder/index.html";
    };
    await page.goto(`${host.url.slice(0, -1)}#v=1&grid=XTEAX`);
    await expect(page.locator("body")).toContainText(/\d points/);
    await expect(page.locator("body")).toHaveCSS("font-family", /Figtree/);
    await expect(page.getByText("could not start")).toBeHidden();
  });
}

const MISHAPS = {
  "its script has yet to be uploaded": [".js", 404, /assets\/app-\w+\.js did not load/],
  "its styles have yet to be uploaded": [".css", 404, /assets\/app-\w+\.css did not load/],
  "its script is cut short": [".js", 200, /its script is damaged/],
};

for (const [mishap, [ending, status, reason]] of Object.entries(MISHAPS)) {
  test(`the page says so when ${mishap}`, async ({ page, host }) => {
    await page.route(CDN, (route) => answerFromCdn(route));
    host.intercept = ({ url }, response) =>
      url.endsWith(ending) && answer(response, "text/javascript", "(() => {", status);
    await page.goto(host.url);
    await expect(page.getByRole("alert").filter({ hasText: reason })).toBeInViewport();
  });
}
