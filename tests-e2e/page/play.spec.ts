// Playing a word search, and a round on a board.
import { expect, ON_DISK, profileTest, test } from "./site.ts";

const PETS = `${ON_DISK}#v=1&grid=CATW.EDLZ.NLOX.EQJG.HRUV&words=cat.dog.hen&title=Pets&answers=hidden&message=___!&step=2`;
const BOARD = `${ON_DISK}#v=1&grid=QIET.XANS&rule=boggle&words=quiet.net.nets.ten.zebra&answers=hidden`;

const region = (page, name) => page.getByRole("region", { name });
const tile = (page, index) => page.getByRole("gridcell").nth(index);

async function centreOf(page, index) {
  const { x, y, width, height } = await tile(page, index).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** With a real finger, which could scroll the page instead. It ends a little off the last tile. */
async function swipe(page, tiles) {
  const points = await Promise.all(tiles.map((index) => centreOf(page, index)));
  points.push({ x: points.at(-1).x + 9, y: points.at(-1).y - 7 });
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [at, point] of points.entries()) await send(at ? "touchMove" : "touchStart", [point]);
  await send("touchEnd", []);
}

async function pressKeys(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 768, height: 1024 }, hasTouch: true, colorScheme: "dark" });

  test("words are dragged, tapped and keyed, and the finish has the message", async ({
    app,
    page,
  }) => {
    const puzzle = region(page, "The puzzle");
    await app.open(PETS);
    await expect(puzzle).toContainText("Pets0 of 3 found");
    await swipe(page, [0, 4, 8]);
    await expect(puzzle).toContainText("That is not one of the words.");
    await swipe(page, [15, 10, 5]);
    await expect(page.getByRole("listitem")).toHaveText(["cat", "dog, found", "hen"]);

    await app.press("Hint");
    await expect(puzzle).toContainText("C is in row 1, column 1");
    await app.expectNoAxeViolations();
    for (const index of [9, 0, 2]) await tile(page, index).tap();
    await expect(puzzle.locator(".ring")).toHaveCount(2);

    await pressKeys(
      page,
      "ArrowLeft ArrowLeft ArrowDown ArrowDown Enter ArrowDown ArrowDown Enter",
    );
    await expect(region(page, "All found")).toContainText(
      "3 words found, with 1 hint.The hidden message WLL!",
    );
    await app.press("Play again");
    await expect(puzzle).toContainText("0 of 3 found");
  });

  test("the title, the grid and the words are all in view, either way up", async ({
    app,
    page,
  }) => {
    await app.open(`${ON_DISK}#sample=word-search`);
    await app.press("Play");
    for (const [width, height] of [
      [768, 1024],
      [1024, 768],
    ]) {
      await page.setViewportSize({ width, height });
      for (const name of ["The puzzle", "Words to find"])
        await expect(region(page, name)).toBeInViewport({ ratio: 1 });
    }
  });

  test("a round gives each word a verdict, and ends with those missed", async ({ app, page }) => {
    const board = region(page, "The board");
    await page.clock.install();
    await app.open(BOARD);
    await expect(page.getByRole("timer")).toHaveText("3:00");
    await swipe(page, [0, 1, 2, 3]);
    await expect(board).toContainText("QUIET scores 2 points.");
    for (const index of [6, 2, 3, 3]) await tile(page, index).tap();
    await expect(board).toContainText("NET scores 1 point.");
    const verdicts = {
      net: "You have NET already.",
      an: "AN is too short: a word needs 3 letters.",
      tens: "TENS is not in the word list.",
      zebra: "ZEBRA is not on the board.",
    };
    for (const [word, verdict] of Object.entries(verdicts)) {
      await page.keyboard.type(`${word}\n`);
      await expect(board).toContainText(verdict);
    }
    await expect(page.locator("main")).not.toContainText("NETS");

    await app.press("Pause");
    await expect(tile(page, 0)).toHaveText("?");
    await page.clock.fastForward("05:00");
    await app.press("Go on");
    await app.expectNoAxeViolations();
    await page.clock.fastForward("03:00");
    await expect(board).toContainText(/0:00\s*3 points/);
    await expect(board).toContainText("Time is up!");
    await expect(region(page, "Missed words").getByRole("listitem")).toHaveText([
      "NETS 1",
      "TEN 1",
    ]);
  });
});

test("answers that were shown can be hidden again, from paper and links too", async ({ app }) => {
  await app.open(PETS);
  await app.press("Show the answers");
  await app.expectWords(["cat", "dog", "hen"]);
  await app.press("Hide them");
  await expect(app.heading).toContainText("Word hunt");
  expect(await app.copy("Copy link")).toMatch(/message=___%21&step=2&answers=hidden$/);
  expect((await app.printed()).join()).not.toMatch(/\d, \d/);
});

test("a game in play takes no answers to paper or a link, whatever its size or list", async ({
  app,
}) => {
  const exported = async () => (await app.printed()) + (await app.download("Download SVG")).text;
  const wide = `OTTER${"X".repeat(115)}.${"X".repeat(120)}`;
  await app.open(`${ON_DISK}#v=1&grid=${wide}&words=otter&answers=hidden`);
  expect(await app.copy("Copy link")).toMatch(/answers=hidden$/);
  expect(await exported()).toContain(">otter<");
  expect(await exported()).not.toMatch(/\d, \d|<path d="[^"]*a/);

  await app.open(`${ON_DISK}#v=1&grid=OTTER.XXXXX&answers=hidden`);
  await expect(region(app.page, "Words to find")).toContainText("in straight lines");
  expect(await exported()).not.toContain(">OTTER<");

  const others = Array.from({ length: 1100 }, (_, at) =>
    at.toString(4).replace(/./g, (digit) => "bcdf"[digit]),
  );
  await app.open(`${BOARD}`.replace("zebra", others.map((ending) => `zoo${ending}`).join(".")));
  await expect(app.page.getByRole("timer")).toBeVisible();
  expect(await exported()).not.toMatch(/quiet/i);
  await expect(app.button("Copy link")).toBeHidden();
});

test("a table's shared words are struck out, and the rest are scored", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await app.open(BOARD);
  await app.choose("Playing", "At a table");
  await app.press("Add a player");
  await app.editor("Name of player 2").fill("Blue");
  await app.editor("Words of Player 1").fill("net, ten\nzebra");
  await app.editor("Words of Blue").fill("1. NET\n2. quiet");
  const verdicts = (name) => page.getByRole("list", { name }).getByRole("listitem");
  await expect(verdicts("Player 1")).toHaveText(["NET shared", "TEN 1", "ZEBRA not on the board"]);
  await expect(region(page, "The table")).toContainText("Blue leads, with 2 points.");
  await app.press("Show the missed words");
  await expect(region(page, "Missed words").getByRole("listitem")).toHaveText(["NETS 1"]);
  await app.expectNoAxeViolations();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("a board that is rolled or typed to play never shows its words unasked", async ({
  app,
  page,
}) => {
  await app.open(BOARD.replace("&answers=hidden", ""));
  await app.press("Roll 5×5");
  await expect(app.words).toHaveCount(0);
  await expect(region(page, "The board")).toContainText("words of 4 letters or more");
  expect(await app.copy("Copy link")).toMatch(/&min=4&.*answers=hidden/);

  await app.press("Type a board");
  await app.editor("Grids").fill("QIET\nXANS\nXXXX\nXXXX");
  await expect(region(page, "Your words")).toContainText("0 of the board's 4 words");
  expect((await app.printed()).join()).not.toMatch(/quiet/i);
  await app.press("Show the answers");
  await app.expectWords(["quiet", "nets", "net", "ten"]);
});

profileTest(
  "progress outlasts a reload and the browser, and its link leads back",
  async ({ profile }) => {
    let app = await profile.open(PETS);
    for (const index of [0, 2]) await tile(app.page, index).click();
    await expect(region(app.page, "The puzzle")).toContainText("1 of 3 found");
    await app.page.reload();
    await expect(region(app.page, "The puzzle")).toContainText("1 of 3 found");
    await app.open(PETS.replace("hen", "hen.cod"));
    await expect(region(app.page, "The puzzle")).toContainText("0 of 3 found");
    await app.open(PETS);
    await expect(region(app.page, "The puzzle")).toContainText("1 of 3 found");

    await app.open(BOARD);
    await app.choose("Time", "No limit");
    await app.editor("Your word").fill("quiet");
    await app.press("Enter");
    await expect(region(app.page, "Your words")).toContainText("QUIET 2");
    app = await profile.open(app.page.url());
    await expect(region(app.page, "Your words")).toContainText("QUIET 2");
    await expect(app.button("Pause")).toBeVisible();
  },
);
