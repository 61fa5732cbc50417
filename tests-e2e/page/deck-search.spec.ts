// Searches under way, and files of several decks. None waits for a hard deck to be solved.
import { HARD_DECK, LONG_ANSWER, LONG_LINK, ORDERED_52, play, solvedBy } from "./puzzles.ts";
import { expect, ON_DISK, test } from "./site.ts";

const DECK = "AcCeJgbidEfGBIDaFhHj";
const movesOf = (answer) => answer.replace(/\d+\s*$/, "");

/** Nine moves would do. The link's answer goes the long way round. */
const ROUNDABOUT_LINK = `#v=1&deck=${DECK}&moves=${"CC".repeat(10)}SSSCFSCSS`;

/** Holds every search at its start, as a machine too slow to find any answer would. */
function stallSearches() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.open === "deckSearch") this.isStalled = true;
    if (!this.isStalled) postMessage.call(this, message, ...rest);
  };
}

test("a search shows its progress, stops with its best, and can go on", async ({ app, page }) => {
  await app.startLongSearch();
  await expect(page.getByRole("progressbar", { name: "Time used" })).toBeVisible();
  await expect(app.answer).toContainText(/Best found; at least [1-9]/);
  await expect(app.answer.getByRole("img", { name: /best answer fell/ })).toBeVisible();
  await app.press("Stop");
  await expect(app.answer).toContainText("Searched for");
  const { name, text } = await app.download("Download the answer");
  expect(name).toBe("answers.txt");
  expect(play(HARD_DECK, movesOf(text))).toBe(ORDERED_52);

  const searched = app.answer.getByText("Searched for");
  const timeBefore = await searched.innerText();
  await app.choose("Time", "2 s");
  await app.press("Search longer");
  await expect(searched).not.toHaveText(timeBefore);
  const second = movesOf(await app.copy("Copy answer"));
  expect(play(HARD_DECK, second)).toBe(ORDERED_52);
  expect(second.length).toBeLessThanOrEqual(movesOf(text).length);
});

test("the time can be set before there is a deck, and outlasts Reload", async ({ app, page }) => {
  await app.open(`${ON_DISK}#deck`);
  await app.choose("Time for a deck", "5 min");
  await page.reload();
  await expect(app.button("Scramble")).toBeVisible();
  await app.drop({ "deck.txt": HARD_DECK });
  await expect(app.answer).toContainText("of 300 s");
});

for (const width of [1280, 360]) {
  test(`Stop stays where it is as results arrive, ${width} px wide`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 800 });
    await app.open(ON_DISK + LONG_LINK);
    await app.choose("Time", "5 min");
    const corner = async (name) => {
      const { x, y, width } = await app.button(name).boundingBox();
      return [Math.round(x + width), Math.round(y)];
    };
    const before = await corner("Search longer");
    await app.press("Search longer");
    await expect(app.answer.getByRole("img", { name: /best answer fell/ })).toBeVisible();
    expect(await corner("Stop")).toEqual(before);
  });
}

test("a new deck takes over from a search in progress", async ({ app }) => {
  await app.startLongSearch();
  await app.drop({ "other deck.txt": "ABCabc" });
  await expect(app.answer.locator(".answer")).toHaveText("0");
  await expect(app.table).toContainText("6 of 6 in place");
});

test("a shorter answer waits for the watcher, and only its count shows", async ({ app, page }) => {
  await app.open(ON_DISK + ROUNDABOUT_LINK);
  await app.press("Step on");
  await expect(app.table).toContainText("Move 1 of 29");
  await app.press("Search longer");
  await expect(app.answer).toContainText("9 movesShortest possible");
  await expect(app.table).toContainText("Move 1 of the earlier answer: Cut");
  await expect(page.getByRole("group", { name: "The answer" })).toHaveText(/^[CSF]{29}$/);
  await app.press("Show it");
  await expect(page.getByRole("group", { name: "The answer" })).toHaveText(/^[CSF]{9}9$/);
});

test("a deck stopped before its first answer is among the rest to solve", async ({ app, page }) => {
  await page.addInitScript(stallSearches);
  await app.open(`${ON_DISK}#deck`);
  await app.choose("Time", "5 min");
  await app.drop({ "deck.txt": `abAB\n${HARD_DECK}\nAB7b\nCAcaDBdb\n` });
  const rows = page.getByRole("row");
  await expect(rows.nth(2)).toContainText("Searching");
  await app.press("Stop all");
  await expect(rows.nth(2)).toContainText("No answer yet");
  await expect(rows.nth(4)).toContainText("Not solved yet");
  await expect(rows.last()).toContainText("2 unfinished");
  expect(await app.download("Download answers so far")).toMatchObject({
    name: "answers-unfinished.txt",
    text: "C1\n\n\n\n",
  });

  await page.reload();
  await app.choose("Time", "2 s");
  await app.press("Solve the rest");
  await expect(rows.nth(2)).toContainText("Searching");
  await expect(rows.nth(4)).toContainText("Shortest possible");
});

test("a search that Reload cuts short goes on", async ({ app, page }) => {
  await app.startLongSearch();
  await page.reload();
  await expect(app.button("Stop")).toBeVisible();
  await expect(app.answer).toContainText("Best found");
});

test("a search can be stopped while the user makes moves of their own", async ({ app }) => {
  await app.startLongSearch();
  await app.press("Cut");
  await expect(app.table).toContainText("Your move 1");
  await expect(app.answer).toContainText("Best found");
  await app.press("Stop");
  await app.press("Show the answer");
  await expect(app.button("Search longer")).toBeVisible();
});

test.describe("memory", () => {
  /** Keeps the bytes that each search worker is given. */
  function onDevice(gibibytes) {
    Object.defineProperty(Navigator.prototype, "deviceMemory", { get: () => gibibytes });
    window.given = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.open === "deckSearch") window.given.push(message.args[0].memoryBytes);
      postMessage.call(this, message, ...rest);
    };
  }
  const mibGiven = (page) =>
    page.evaluate(() => Math.round(window.given.reduce((sum, bytes) => sum + bytes, 0) / 2 ** 20));

  for (const [gibibytes, mib] of [
    [undefined, 256],
    [2, 512],
    [8, 1024],
  ]) {
    test(`is ${mib} MiB where the browser reports ${gibibytes} GiB`, async ({ app, page }) => {
      await page.addInitScript(onDevice, gibibytes);
      await app.startLongSearch();
      await expect.poll(() => mibGiven(page)).toBe(mib);
    });
  }

  test("can be raised, and a search then waits to be asked after Reload", async ({ app, page }) => {
    await page.addInitScript(onDevice, undefined);
    await app.open(ON_DISK + LONG_LINK);
    await app.choose("Memory", "512 MiB");
    await app.press("Search longer");
    await expect.poll(() => mibGiven(page)).toBe(512);
    await page.reload();
    await expect(app.button(/^Search/)).toBeVisible();
    await expect(page.getByLabel("Memory").locator("option:checked")).toHaveText("512 MiB");
  });
});

test("several decks give a table with the contest's totals", async ({ app, page }) => {
  await app.open();
  await app.drop({ "deck.txt": `CAcaDBdb\nBACDEabcde\nABCabb\n${DECK}\n` });
  const rows = page.getByRole("row");
  await expect(rows.last()).toContainText(/Totals36 of 3812/);
  await expect(rows.nth(2)).toContainText("No solution");
  await expect(rows.nth(3)).toContainText("line 3");
  await app.press(new RegExp(DECK));
  await app.expectCards(DECK);

  const { name, text } = await app.download("Download answers");
  expect(name).toBe("answers.txt");
  expect(text).toMatch(/^[CSF]{3}3\n\n\n[CSF]{9}9\n$/);
  expect(await app.copy("Copy answers")).toBe(text);
});

test("a bad file among several keeps its line, and can be corrected", async ({ app, page }) => {
  await app.open();
  await app.drop({ "deck1.txt": "abAB", "deck2.txt": "ABCabb", "deck3.txt": "baBA" });
  expect((await app.download("Download answers")).text).toBe("C1\n\nF1\n");
  await app.press("Go to it");
  await expect(app.answer).toContainText("deck2.txt, line 1: not a deck");
  await app.press("Correct it");
  const editor = page.getByRole("textbox", { name: "Decks" });
  await expect(editor).toHaveValue("ABCabb");
  await editor.fill("abcABC");
  await expect(page.getByRole("row").last()).toContainText("Totals14 of 143");
  expect((await app.download("Download answers")).text).toBe("C1\nC1\nF1\n");
});

test("a long file counts its failures, goes to each, and is mended in place", async ({
  app,
  page,
}) => {
  const decks = Array.from({ length: 1000 }, (_, at) => solvedBy(LONG_ANSWER.slice(at, at + 7)));
  decks[344] = "BACDEabcde";
  decks[876] = "CAca7Bdb";
  await app.open();
  await app.drop({ "deck.txt": decks.join("\n") });
  await expect(page.getByText("2 of 1,000 failed")).toBeVisible();
  await expect(app.button("Download answers")).toBeVisible();
  await app.press("Later decks");
  await expect(app.button(`11 ${decks[10]}`)).toBeVisible();
  await app.press("Go to the next");
  await app.expectCards("BACDEabcde");
  await app.press("Go to the next");
  await expect(page.getByRole("row", { name: /^877/ })).toContainText("Not a deck");

  await app.press("Correct it");
  await app.press(/^Line 877/);
  await page.keyboard.type("D");
  await app.expectCards("CAcaDBdb");
  await expect(page.getByText("1 of 1,000 failed")).toBeVisible();
  const lines = (await app.download("Download answers")).text.split("\n");
  expect(lines).toHaveLength(1001);
  expect([lines[344], lines[876]]).toEqual(["", "SCF3"]);
});
