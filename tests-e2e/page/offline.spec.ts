import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CDN, expect, PUBLIC, test } from "./site.ts";

const hashOf = (text) => createHash("sha256").update(text).digest("base64");

/** The site as a later build would have it: another page, and a service worker that lists it. */
function nextRelease(folder, { withItsPage }) {
  cpSync(PUBLIC, folder, { recursive: true });
  const page = readFileSync(join(folder, "index.html"), "utf8");
  const nextPage = page.replace('<html lang="en"', '$& data-release="next"');
  const worker = readFileSync(join(folder, "sw.js"), "utf8")
    .replace(hashOf(page), hashOf(nextPage))
    .replace(/id:"\w+"/, 'id:"next"');
  writeFileSync(join(folder, "sw.js"), worker);
  if (withItsPage) writeFileSync(join(folder, "index.html"), nextPage);
  return folder;
}

const cacheNames = (page) => page.evaluate(() => caches.keys());

test.beforeEach(async ({ app, page, host }) => {
  await app.open(host.url);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
});

test("the page can be installed", async ({ page, context }) => {
  const session = await context.newCDPSession(page);
  const { data, errors } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ name: "Parlour", display: "standalone" });
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // Every test runs in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("both puzzles work after a reload with no network", async ({ app, page, host }) => {
  host.close();
  await page.route(CDN, (route) => route.abort());
  await page.reload();
  await app.sample("Twenty cards");
  await expect(app.answer).toContainText("9 moves");
  await app.open(`${host.url}index.html?from=elsewhere`);
  await app.sample("100 games");
  await expect(app.words.first()).toBeVisible();
});

test("the full list says when it is out of reach, and stays once loaded", async ({
  app,
  page,
  host,
}) => {
  host.folder = join(PUBLIC, "assets");
  await app.sample("A classic board");
  await expect(app.alert).toContainText("The word list could not be loaded");
  host.folder = PUBLIC;
  await app.press("Try again");
  await expect(app.totals).toBeVisible();

  host.close();
  await page.reload();
  await app.sample("A classic board");
  await expect(app.totals).toBeVisible();
});

test("a new release is picked up, and the old one dropped", async ({ app, page, host }, info) => {
  host.folder = nextRelease(info.outputPath("next"), { withItsPage: true });
  await page.reload();
  await expect(page.getByText("A new version of Parlour is ready")).toBeVisible();
  await app.press("Reload");
  await expect(page.locator("html")).toHaveAttribute("data-release", "next");
  expect(await cacheNames(page)).toEqual([`parlour ${host.url} next`]);
});

test("a half-uploaded release is not mixed in", async ({ app, page, host }, info) => {
  const before = await cacheNames(page);
  host.folder = nextRelease(info.outputPath("half"), { withItsPage: false });
  const outcome = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => {
      registration.onupdatefound = () => {
        registration.installing.onstatechange = ({ target }) => resolve(target.state);
      };
    });
    await registration.update();
    return found;
  });
  expect(outcome).toBe("redundant");
  expect(await cacheNames(page)).toEqual(before);
  await page.reload();
  await app.sample("Twenty cards");
  await expect(app.answer).toContainText("9 moves");
});
