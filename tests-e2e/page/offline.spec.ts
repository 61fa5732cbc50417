import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PUBLIC } from "../support/cli.ts";
import { answer } from "../support/host.ts";
import {
  cacheNames,
  NEXT_MARK,
  nextRelease,
  untilFullListIsKept,
  untilKept,
  writeSite,
} from "../support/releases.ts";
import { CDN, expect, test } from "./site.ts";

const DECK_LINK = "#v=1&deck=CAcaDBdb";
const FULL_LIST_LINK = "#v=1&grid=PERS.LATG.SINE.TERS&rule=boggle&list=full";
const NEW_VERSION = "A new version of Parlour is ready";

const isPage = ({ url }) => url.endsWith("/folder/") || url.endsWith("/folder/index.html");

/** Loads the page afresh, even where only the fragment differs. */
async function visit(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
}

async function expectWorking(page, address) {
  await visit(page, address + DECK_LINK);
  await expect(page.locator("body")).toContainText("SCF3");
}

async function expectFullList(page, address) {
  await visit(page, address + FULL_LIST_LINK);
  await expect(page.locator("body")).toContainText("4,526 points");
}

const expectNextRelease = (page) =>
  expect(page.locator("html")).toHaveAttribute("data-release", NEXT_MARK);

test.describe("on a first visit", () => {
  test("a link's full list is kept, and again after an update", async ({ app, host }, info) => {
    const { page } = app;
    // With the worker held back, the list is certain to be loaded without it.
    const held = [];
    host.intercept = ({ url }, response) => url.endsWith("/sw.js") && held.push(response);
    await expectFullList(page, host.url);
    host.intercept = null;
    for (const response of held)
      answer(response, "text/javascript", readFileSync(join(PUBLIC, "sw.js")));
    await untilKept(page);
    await untilFullListIsKept(page);

    host.folder = nextRelease(info.outputPath("next"));
    await expectWorking(page, host.url);
    await untilKept(page);
    host.close();
    await expectFullList(page, host.url);
    await expectNextRelease(page);
  });

  test("a parent path's worker is not taken for an old release", async ({ app, host }) => {
    const { page } = app;
    host.intercept = ({ url }, response) =>
      (url === "/" && answer(response, "text/html", "A blog")) ||
      (url === "/blog.js" && answer(response, "text/javascript", "onfetch = () => {};"));
    await page.goto(new URL("/", host.url).href);
    await page.evaluate(async () => {
      await navigator.serviceWorker.register("blog.js");
      await navigator.serviceWorker.ready;
    });
    await app.open(host.url);
    await untilKept(page);
    await page.goto(host.url + DECK_LINK);
    await expect(page.locator("body")).toContainText("SCF3");
    await expect(page.locator("body")).not.toContainText(NEW_VERSION);
  });

  test("the policy that the manual gives hosts lets everything work", async ({ app, host }) => {
    const manual = readFileSync(join(PUBLIC, "../docs/hosting.md"), "utf8");
    const policy = /^Content-Security-Policy: ([^`]+)/m.exec(manual)[1].replace(/\s+/g, " ");
    host.intercept = (_, response) => void response.setHeader("content-security-policy", policy);
    await expectWorking(app.page, host.url);
    await untilKept(app.page);
    host.close();
    await expectWorking(app.page, host.url);
  });
});

test.describe("for a returning visitor", () => {
  test.beforeEach(async ({ app, page, host }) => {
    await app.open(host.url);
    await untilKept(page);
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

  test("both puzzles work with no network", async ({ page, host }) => {
    host.close();
    await page.route(CDN, (route) => route.abort());
    await expectWorking(page, host.url);
    await visit(page, `${host.url}index.html?from=elsewhere#v=1&grid=PERS.LATG.SINE.TERS`);
    await expect(page.locator("body")).toContainText(/\d points/);
  });

  test("so does every sample", async ({ app, page, host }) => {
    host.close();
    await page.route(CDN, (route) => route.abort());
    for (const screen of ["#home", "#new=routine"]) {
      await visit(page, host.url + screen);
      const samples = page.getByRole("list", { name: "Samples" }).locator("strong");
      await expect(samples.first()).toBeVisible();
      for (const name of await samples.allTextContents()) {
        await app.sample(name);
        await expect(app.table.or(app.words.first()), name).toBeVisible();
        await page.goBack();
      }
    }
  });

  test("the full list joins the copy unasked, once a visit has gone on a while", async ({
    app,
    page,
    host,
  }) => {
    await page.clock.install();
    await visit(page, host.url);
    await expect(app.heading).toBeVisible();
    await page.clock.fastForward("01:00");
    await untilFullListIsKept(page);
  });

  test("the page works when the host fails, or never answers", async ({ page, host }) => {
    host.intercept = (_, response) => answer(response, "text/html", "Back soon", 503);
    await expectWorking(page, host.url);
    host.intercept = () => true;
    await expectWorking(page, host.url);
  });

  test("the full list says when it is out of reach, and stays once loaded", async ({
    app,
    page,
    host,
  }) => {
    host.intercept = ({ url }, response) => url.includes("words-full") && response.destroy();
    await page.goto(host.url + FULL_LIST_LINK);
    await expect(app.alert).toContainText("The word list could not be loaded");
    host.intercept = null;
    await app.press("Try again");
    await expect(page.locator("body")).toContainText("4,526 points");
    host.close();
    await expectFullList(page, host.url);
  });

  test("a new release opens at once, and a tab of the old one offers it", async ({
    app,
    page,
    context,
    host,
  }, info) => {
    host.folder = nextRelease(info.outputPath("next"));
    const newTab = await context.newPage();
    await expectWorking(newTab, host.url);
    await expectNextRelease(newTab);
    await untilKept(newTab);
    await expect(page.getByText(NEW_VERSION)).toBeVisible();
    await expect(newTab.getByText(NEW_VERSION)).toBeHidden();
    host.close();
    await app.press("Reload");
    await expectNextRelease(page);
  });

  test("a request that wakes the old worker does not hold a new release back", async ({
    page,
    host,
  }, info) => {
    host.folder = nextRelease(info.outputPath("next"));
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      registration.onupdatefound = () => {
        registration.installing.onstatechange = ({ target }) => {
          if (target.state !== "installed") return;
          for (let delay = 0; delay < 40; delay += 8) {
            setTimeout(() => Object.assign(new Image(), { src: `icon.svg?${delay}` }), delay);
          }
        };
      };
      await registration.update();
    });
    await expect(page.getByText(NEW_VERSION)).toBeVisible();
  });

  for (const late of ["index.html", "assets/app-next.js"]) {
    test(`a release that still lacks its ${late} is not mixed in`, async ({ page, host }, info) => {
      const before = await cacheNames(page);
      host.folder = nextRelease(info.outputPath("half"));
      rmSync(join(host.folder, late));
      if (late === "index.html")
        writeSite(host.folder, { [late]: readFileSync(join(PUBLIC, late)) });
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
      await expectWorking(page, host.url);
      expect(await cacheNames(page)).toEqual(before);
    });
  }

  test("a host that adds to the page still gives new releases, offline too", async ({
    page,
    host,
  }, info) => {
    host.folder = nextRelease(info.outputPath("next"));
    const html = readFileSync(join(host.folder, "index.html"), "utf8");
    writeSite(host.folder, {
      "index.html": html.replace("</body>", '<script src="counter.js"></script></body>'),
      "counter.js": "",
    });
    await expectWorking(page, host.url);
    await untilKept(page);
    host.close();
    await expectWorking(page, host.url);
    await expectNextRelease(page);
  });

  test("a host that rewrites scripts still gives new releases", async ({ page, host }, info) => {
    host.folder = nextRelease(info.outputPath("next"));
    const script = readFileSync(join(host.folder, "assets/app-next.js"), "utf8");
    writeSite(host.folder, { "assets/app-next.js": `/* Optimised */${script}` });
    await expectWorking(page, host.url);
    await expectNextRelease(page);
  });

  for (const [successor, status] of Object.entries({ "another site": 200, "no site": 404 })) {
    test(`${successor} at the same address ends the offline copy`, async ({ page, host }) => {
      host.intercept = (_, response) => answer(response, "text/html", successor, status);
      await page.reload();
      await expect(page.locator("body")).toHaveText(successor);
      expect(await page.evaluate(() => fetch("icon.svg").then((icon) => icon.text()))).toBe(
        successor,
      );
      expect(await cacheNames(page)).toEqual([]);
      expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    });
  }

  test("a redirect is followed, and leaves the offline copy", async ({ page, host }) => {
    host.intercept = (request, response) =>
      isPage(request)
        ? response.writeHead(302, { location: "/sign-in" }).end()
        : answer(response, "text/html", "Sign in");
    await page.reload();
    await expect(page.locator("body")).toHaveText("Sign in");
    host.close();
    await expectWorking(page, host.url);
  });
});
