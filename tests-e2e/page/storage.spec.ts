// What is on the device, and what the page does when the device will not have it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ANIMALS_FOUND, FOUND, GAMES, PUZZLE_FILES, randomText, WORD_FILES } from "./puzzles.ts";
import { expect, ON_DISK, PUBLIC, profileTest as test } from "./site.ts";

const NOT_KEPT = "Your work is not being kept on this device";
const MEGABYTE = 1_000_000;

/** How many items and bytes the page's database holds. */
const stored = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("parlour"));
    const stores = database.transaction(["items", "pieces"]);
    database.close();
    const [items, pieces] = await Promise.all(
      ["items", "pieces"].map((name) => done(stores.objectStore(name).getAll())),
    );
    return { items: items.length, bytes: pieces.reduce((bytes, { length }) => bytes + length, 0) };
  });

const untilStored = (page, bytes) =>
  expect.poll(async () => (await stored(page)).bytes).toBeGreaterThan(bytes);

/** Games that no browser can compress. */
const gamesOf = (bytes, seed) =>
  randomText("ABCDEFGHIJKLMNOPRSTUVWXYZ", bytes, seed).replace(/.{25}/g, "$&\n");

/** In the page: no database opens until `answerStorage` is called. */
function silenceStorage() {
  const answered = new Promise((resolve) => Object.assign(window, { answerStorage: resolve }));
  IDBOpenDBRequest.prototype.addEventListener = function (type, listener) {
    EventTarget.prototype.addEventListener.call(this, type, (event) =>
      answered.then(() => listener(event)),
    );
  };
}

/** In the page: the write goes on until the page has heard of the deletion, and then succeeds. */
function deleteDuringNextWrite() {
  const { put } = IDBObjectStore.prototype;
  window.deletion = new Promise((resolve) => {
    IDBObjectStore.prototype.put = function (...values) {
      IDBObjectStore.prototype.put = put;
      let hasHeard = false;
      this.transaction.db.addEventListener("versionchange", () => {
        hasHeard = true;
      });
      const keepOpen = () => hasHeard || this.count().addEventListener("success", keepOpen);
      keepOpen();
      indexedDB.deleteDatabase("parlour").addEventListener("success", () => resolve());
      return this.put(...values);
    };
  });
}

/** In the page: as a busy browser does with those of a page that is closing. */
function stallWrites() {
  IDBObjectStore.prototype.put = function () {
    const keepOpen = () => this.count().addEventListener("success", keepOpen);
    keepOpen();
    return new Promise(() => {});
  };
}

test("games with a list of 2 MB outlast reload after reload, and are stored once", async ({
  profile,
}) => {
  const app = await profile.open();
  const list = readFileSync(join(PUBLIC, "node/words-full.txt"));
  await app.drop({ "games.txt": GAMES, "words.txt": list });
  await untilStored(app.page, list.length);
  for (const q of ["Only Q", "Q or QU", "Only Q", "Q or QU"]) {
    await app.choose("Q tile", q);
    await app.page.reload();
    await expect(app.page.getByLabel("Q tile").locator("option:checked")).toHaveText(q);
    await expect(app.words.first()).toBeVisible();
  }
  expect((await stored(app.page)).bytes / list.length).toBeCloseTo(1, 2);
});

test("work outlasts a reload that drops the last write", async ({ profile }) => {
  const app = await profile.open();
  await app.drop(WORD_FILES);
  await untilStored(app.page, 0);
  await app.page.evaluate(stallWrites);
  await app.press(/^Word list/);
  await app.editor("Word list").fill("quiet, zebra");
  await app.page.reload();
  await expect(app.editor("Word list")).toHaveValue("quiet, zebra");
  expect(await app.page.evaluate(() => localStorage.length)).toBe(0);
});

test("deleted work leaves the device, and an idle tab does not write it back", async ({
  profile,
}) => {
  const app = await profile.open();
  const idle = await app.newTab();
  await app.drop(WORD_FILES);
  await idle.go("games.txt");
  await idle.expectWords(FOUND);
  await app.goHome();
  await app.press("Delete games.txt");
  await expect.poll(() => stored(app.page)).toEqual({ items: 0, bytes: 0 });
  expect(await stored((await profile.open()).page)).toEqual({ items: 0, bytes: 0 });
});

test("the browser is asked to keep the work, once there is any", async ({ profile }) => {
  const app = await profile.open();
  await app.page.evaluate(() => {
    navigator.storage.persist = async () => Object.assign(window, { isAsked: true });
  });
  await app.drop(WORD_FILES);
  await app.page.waitForFunction(() => window.isAsked);
});

test("where storage is refused, the page says so, works, and asks before it is left", async ({
  profile,
}) => {
  const app = await profile.open();
  const { page } = app;
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
  });
  await page.reload();
  await expect(page.getByText(NOT_KEPT)).toBeVisible();
  await app.drop(WORD_FILES);
  await app.words.first().click();
  await app.expectItems(["games.txt"]);
  await Promise.all([page.waitForEvent("dialog").then((dialog) => dialog.accept()), page.reload()]);
});

test("the page starts though storage is silent, and late work joins the new", async ({
  profile,
}) => {
  const app = await profile.open();
  await app.drop(PUZZLE_FILES);
  await app.expectWords(ANIMALS_FOUND);
  await app.page.addInitScript(silenceStorage);
  await app.page.reload();
  await expect(app.page.getByText("storage has not answered")).toBeVisible();
  await app.drop(WORD_FILES);
  await app.expectWords(FOUND);

  await app.page.evaluate(() => window.answerStorage());
  await expect(app.page.getByText(NOT_KEPT)).toBeHidden();
  await app.expectWords(FOUND);
  await app.expectItems(["games.txt", "grid.txt"]);
});

test.describe("with room for one large file", () => {
  async function openWithGames(profile, host) {
    const app = await profile.open(host.url);
    const session = await app.page.context().newCDPSession(app.page);
    const { origin } = new URL(host.url);
    await app.page.evaluate(() => navigator.serviceWorker.ready);
    const { usage } = await session.send("Storage.getUsageAndQuota", { origin });
    await session.send("Storage.overrideQuotaForOrigin", {
      origin,
      quotaSize: usage + 5 * MEGABYTE,
    });
    // Chromium looks at a quota afresh only for a new connection.
    await app.page.reload();
    await app.drop({ ...WORD_FILES, "games.txt": gamesOf(3 * MEGABYTE, 1) });
    await untilStored(app.page, 3 * MEGABYTE);
    return app;
  }

  test("another takes its place, and the loss of history is announced", async ({
    profile,
    host,
  }) => {
    const app = await openWithGames(profile, host);
    await app.drop({ "more games.txt": gamesOf(3.5 * MEGABYTE, 2) });
    await expect(app.page.getByText("not for its history")).toBeVisible();
    await untilStored(app.page, 3.5 * MEGABYTE);
    await expect(app.page.getByText(NOT_KEPT)).toBeHidden();
    await app.page.reload();
    await expect(app.button(/^Grids/)).toContainText("more games.txt140,000 games");
  });

  test("one that cannot fit is said not to be kept, and the first stays", async ({
    profile,
    host,
  }) => {
    const app = await openWithGames(profile, host);
    await app.drop({ "more games.txt": gamesOf(9 * MEGABYTE, 2) });
    await expect(app.page.getByText("no more room")).toBeVisible();
    await app.page.reload();
    await expect(app.button(/^Grids/)).toContainText("Gridsgames.txt120,000 games");
  });
});

test("work is saved again after the browser has deleted the site's data", async ({ profile }) => {
  const app = await profile.open();
  await app.drop(WORD_FILES);
  await untilStored(app.page, 0);
  await app.page.evaluate(async () => {
    const request = indexedDB.deleteDatabase("parlour");
    await new Promise((resolve) => request.addEventListener("success", resolve));
  });
  await app.press("Next game");
  await app.page.reload();
  await expect(app.game).toContainText("Game 2");
});

test("work outlives a deletion of the site's data that comes while it is being saved", async ({
  profile,
}) => {
  const app = await profile.open();
  await app.drop(WORD_FILES);
  await untilStored(app.page, 0);
  await app.page.evaluate(deleteDuringNextWrite);
  await app.press("Next game");
  await app.page.evaluate(() => window.deletion);
  await app.press("Previous game");
  await app.page.reload();
  await expect(app.game).toContainText("Game 1");
});

test("a later release's work is left alone, and an unknown item is said to be so", async ({
  profile,
}) => {
  const app = await profile.open(`${ON_DISK}#item=elsewhere`);
  await expect(app.alert).toContainText("not on this device");
  await app.page.evaluate(async () => {
    const request = indexedDB.open("parlour", 3);
    await new Promise((resolve) => request.addEventListener("success", resolve));
  });
  await app.page.reload();
  await expect(app.page.getByText("A newer version of Parlour has been used here")).toBeVisible();
});
