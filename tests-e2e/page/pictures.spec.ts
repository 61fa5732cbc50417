import { coverPage, pdfOf, textPage } from "../pictures/pdf.ts";
import {
  canvasOf,
  gridAlone,
  listAlone,
  OTHER_PUZZLE,
  PLAIN,
  PUZZLE,
  pngOf,
  smudged,
} from "../pictures/samples.ts";
import { untilKept } from "../support/releases.ts";
import { CDN, expect, ON_DISK, profileTest, test } from "./site.ts";

const panelOf = ({ page }) => page.getByRole("region", { name: "The picture" });

async function expectRinged(app, { words }) {
  const ringed = panelOf(app).getByRole("img", { name: /^Your picture/ });
  await expect(ringed).toHaveAccessibleName(`Your picture, with ${words.length} words ringed`);
  for (const word of words) await expect(app.words.filter({ hasText: word })).not.toHaveCount(0);
}

profileTest("a picture is ringed, mended and kept, but not put in a link", async ({ profile }) => {
  const { x, y, letter, puzzle } = smudged();
  const word = PUZZLE.words.at(-1);
  let app = await profile.open();
  await app.drop({ "sheet.png": pngOf({ ...puzzle, words: PUZZLE.words.with(-1, "QUAGGA") }) });
  await expect(panelOf(app)).toContainText("1 tile mended by the list");
  await expect(app.editor(`The tile at ${x}, ${y}`)).toHaveValue(letter);

  await app.editor("The word QUAGGA").fill(word);
  await app.page.keyboard.press("Enter");
  await expectRinged(app, PUZZLE);
  await panelOf(app).locator(".spot").nth(1).click();
  await app.editor("The tile at 1, 0").press("z");
  await expect(app.grid).toHaveAttribute("aria-label", new RegExp(`${PUZZLE.rows[0][0]} Z `));
  await app.press(/^Undo/);
  await expect(app.editor("The tile at 1, 0")).toHaveValue(PUZZLE.rows[0][1]);
  await app.press("Show all");
  await app.expectNoAxeViolations();
  expect((await app.copy("Copy link")).length).toBeLessThan(ON_DISK.length + 500);

  app = await profile.open();
  await app.go(PUZZLE.title);
  await expectRinged(app, PUZZLE);
});

test("the list may be typed, or be a second picture", async ({ app }) => {
  await app.open();
  await app.go("Solve a word search");
  const webp = canvasOf({ ...PUZZLE, words: [] }).toBuffer("image/webp");
  await app.page.getByLabel("Choose a file").setInputFiles(app.save({ "grid.webp": webp }));
  await expect(panelOf(app)).toContainText("No word list was found");
  await app.press(/^Word list/);
  await app.editor("Word list").fill(PUZZLE.words.slice(0, 3).join(", "));
  await expectRinged(app, { words: PUZZLE.words.slice(0, 3) });

  await app.drop({ "list.png": listAlone(), "grid.png": gridAlone() });
  await expectRinged(app, PUZZLE);
});

test("a PDF opens at its first grid, and another page can be chosen", async ({ app }) => {
  await app.open();
  const pages = [coverPage(PLAIN), textPage(PUZZLE, PLAIN), textPage(OTHER_PUZZLE, PLAIN)];
  await app.pick({ "book.pdf": pdfOf(...pages) });
  await expectRinged(app, PUZZLE);
  await app.choose("Page of book.pdf", "1 of 3");
  await expect(app.alert).toContainText("no grid was found on page 1");
  await app.choose("Page of book.pdf", "3 of 3");
  await expectRinged(app, OTHER_PUZZLE);
});

test("a reading can be stopped, and works offline once it has been used", async ({ app, host }) => {
  const { page } = app;
  await app.open(host.url);
  await untilKept(page);
  const held = [];
  host.intercept = ({ url }, response) => url.includes("tesseract") && held.push(response);
  await app.pick({ "sheet.png": pngOf() });
  await expect.poll(() => held.length).toBe(1);
  await app.press("Stop");
  await expect(page.getByText("The reading of sheet.png was stopped")).toBeVisible();
  host.intercept = null;
  held[0].writeHead(307, { location: held[0].req.url }).end();
  await app.press("Read it again");
  await expectRinged(app, PUZZLE);

  host.close();
  await page.route(CDN, (route) => route.abort());
  await page.reload();
  await expectRinged(app, PUZZLE);
  await page.evaluate(
    (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(
        new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }),
      );
      clipboardData.setData("text/plain", "https://example.invalid/puzzle");
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    [...pngOf(OTHER_PUZZLE)],
  );
  await expectRinged(app, OTHER_PUZZLE);
});

test("a picture with no grid says what would help, until one is typed", async ({ app }) => {
  await app.open();
  await app.drop({ "list.png": listAlone() });
  await expect(app.alert).toContainText(/list.png: no grid was found.*try a sharper picture/);
  await app.press(/^Grids/);
  await app.editor("Grids").fill("CATS\nXDOG\n\ncat\ndog");
  await app.expectWords(["cat", "dog"]);
  await expect(app.alert).toBeHidden();
});
