// Fixtures for the tests of the built page. No test reaches the CDN: its request is always routed.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { test as base, chromium, expect } from "@playwright/test";
import { CHROMIUM } from "../support/browsers.ts";
import { PUBLIC, ROOT } from "../support/cli.ts";
import { startHost } from "../support/host.ts";
import { pagesOf } from "../support/pdf.ts";
import { LONG_LINK } from "./puzzles.ts";

export { expect, PUBLIC, pagesOf };

export const ON_DISK = pathToFileURL(join(PUBLIC, "index.html")).href;
export const CDN = "https://cdn.jsdelivr.net/**";
export const PREACT = readFileSync(join(ROOT, "node_modules/preact/dist/preact.mjs"), "utf8");

export const answerFromCdn = (route, body = PREACT) =>
  route.fulfill({
    body,
    contentType: "text/javascript",
    headers: { "access-control-allow-origin": "*" },
  });

/** The page, as a user handles it. Files are given as `{ name: content }`. */
class App {
  constructor(page, browserName, folder) {
    Object.assign(this, { page, browserName, folder });
    this.answer = page.getByRole("region", { name: "Answer" });
    this.table = page.getByRole("region", { name: "The table" });
    this.totals = page.getByRole("region", { name: "Totals" });
    this.game = page.getByRole("region", { name: "The game" });
    this.words = page.getByRole("listbox", { name: "Words found" }).getByRole("option");
    this.grid = this.game.getByRole("img", { name: /^A grid/ });
    this.alert = page.getByRole("alert");
    this.heading = page.getByRole("heading", { level: 1 });
    this.items = page.getByRole("region", { name: "Your work" }).getByRole("link");
  }

  async open(address = ON_DISK) {
    await this.page.goto(address);
    await expect(this.heading).toBeVisible();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  press(name) {
    return this.button(name).click();
  }

  choose(name, label) {
    return this.page.getByRole("combobox", { name }).selectOption({ label });
  }

  async solveAs(kind) {
    await this.press("Change the reading");
    await this.choose("Solve as", kind);
  }

  sample(name) {
    return this.follow(
      this.page.getByRole("list", { name: "Samples" }).getByText(name, { exact: true }),
    );
  }

  save(files) {
    mkdirSync(this.folder, { recursive: true });
    return Object.entries(files).map(([name, content]) => {
      writeFileSync(join(this.folder, name), content);
      return join(this.folder, name);
    });
  }

  pick(files) {
    return this.page.getByLabel("Open files").setInputFiles(this.save(files));
  }

  /** Chromium can be given a real drag from the desktop; Firefox gets the events that one makes. */
  async drop(files) {
    if (this.browserName === "chromium") return this.dropPaths(this.save(files));
    await this.page.evaluate((entries) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of entries) dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, Object.entries(files));
  }

  async dropPaths(files) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 200, y: 300, data });
    }
  }

  /** Through the real clipboard, to wherever the focus is. */
  async paste(text) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+V");
  }

  /** Clicks a link, and waits for the screen that it leads to. */
  async follow(link) {
    const before = await this.heading.elementHandle();
    await link.click();
    await before.waitForElementState("hidden");
  }

  async goHome() {
    const link = this.page.getByRole("link", { name: "Parlour", exact: true });
    if (!(await link.getAttribute("aria-current"))) await this.follow(link);
  }

  /** Begins a job, or opens an item, by its link on the first screen. */
  async go(name) {
    await this.goHome();
    await this.follow(this.page.getByRole("main").getByRole("link", { name }).first());
  }

  async expectItems(names) {
    await this.goHome();
    await expect(this.items.locator("bdi")).toHaveText(names);
  }

  editor(name) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  /** The same page in another tab of the same browser. */
  async newTab(address = ON_DISK) {
    const tab = new App(await this.page.context().newPage(), this.browserName, this.folder);
    await tab.open(address);
    return tab;
  }

  /** The text on each page that the browser really prints. */
  async printed(format = "A4") {
    return pagesOf(await this.page.pdf({ format }));
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    const bytes = readFileSync(await download.path());
    return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
  }

  async copy(button) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.press(button);
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe("");
    return read();
  }

  /** Starts a search that will outlast the test, from an answer of 1,500 moves. */
  async startLongSearch() {
    await this.open(ON_DISK + LONG_LINK);
    await this.choose("Time", "5 min");
    await this.press("Search longer");
    await expect(this.answer).toContainText("Best found");
  }

  async expectNoAxeViolations() {
    // axe would fetch the style sheet to inspect it, which the page's policy forbids.
    const axe = new AxeBuilder({ page: this.page }).options({ preload: false });
    const { violations } = await axe.analyze();
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ).toEqual([]);
  }

  async expectCards(deck) {
    const name = `The deck, from the top: ${[...deck].join(" ")}`;
    await expect(this.table.getByRole("img")).toHaveAttribute("aria-label", name);
  }

  async expectWords(words) {
    await expect(this.words.locator("strong")).toHaveText(words);
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.close();
  },

  app: async ({ page, context, browserName }, use, testInfo) => {
    const errors = await prepare(context);
    await use(new App(page, browserName, testInfo.outputPath("files")));
    expect(errors).toEqual([]);
  },
});

/** In the page: whatever it draws at random is the same in every run, and differs after a reload. */
function seedRandomness() {
  if (location.protocol === "about:") return;
  Math.random = () => {
    const state = (Number(sessionStorage.getItem("seed") ?? 1) * 48271) % 2147483647;
    sessionStorage.setItem("seed", state);
    return state / 2147483647;
  };
}

/** Gives the list that any tab's errors will join. */
async function prepare(context) {
  const errors = [];
  context.on("weberror", (failure) => {
    const { message } = failure.error();
    // Firefox says this, with no address, of a request whose page has been left meanwhile.
    if (!message.startsWith("Failed to load ‘’.")) errors.push(message);
  });
  context.on("console", (message) => {
    if (/Content.Security.Policy/.test(message.text())) errors.push(message.text());
  });
  await context.route(CDN, (route) => answerFromCdn(route));
  await context.addInitScript(seedRandomness);
  return errors;
}

/** Chromium with a profile on disk. Its ordinary test windows are private, and store in memory. */
export class Profile {
  errors = [];

  constructor(folder) {
    this.folder = folder;
  }

  /** Starts the browser, after closing it if it is running. */
  async open(address = ON_DISK) {
    await this.close();
    this.context = await chromium.launchPersistentContext(join(this.folder, "profile"), CHROMIUM);
    this.errors.push(await prepare(this.context));
    const app = new App(this.context.pages()[0], "chromium", join(this.folder, "files"));
    await app.open(address);
    return app;
  }

  /** As a user does it, tab by tab. */
  async close() {
    for (const page of this.context?.pages() ?? []) await page.goto("about:blank");
    await this.context?.close();
    this.context = undefined;
  }
}

export const profileTest = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  profile: async ({}, use, testInfo) => {
    const profile = new Profile(testInfo.outputPath());
    await use(profile);
    await profile.close();
    expect(profile.errors.flat()).toEqual([]);
  },
});
