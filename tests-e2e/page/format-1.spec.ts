// What release f54b333 saved opens whole. The samples stand for what is on people's devices: never
// change one, but add another beside it.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, ON_DISK, PUBLIC, profileTest as test } from "./site.ts";

const sample = (name) => fileURLToPath(new URL(`format-1/${name}`, import.meta.url));

test("a profile that the release wrote opens with every tab's work, once each", async ({
  profile,
}) => {
  const folder = join(profile.folder, "profile");
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["xzf", sample("profile.tar.gz"), "-C", folder]);
  const names = [
    "six.txt",
    "Grid from a link",
    "russian grid.txt",
    "five.txt",
    "latin.txt",
    "games.txt",
    "deck.txt",
  ];
  await (await profile.open()).expectItems(names);
  const app = await profile.open();
  await app.expectItems(names);

  await app.go(/^deck.txt/);
  await expect(app.page.getByRole("row").last()).toContainText("12 of 12");
  await expect(app.page.getByLabel("Tempo").locator("option:checked")).toHaveText("Brisk");
  await app.press("Undo: Open deck.txt");
  await expect(app.editor("Your moves")).toHaveValue("C");
  await app.press("Undo: Move by hand");
  await expect(app.answer).toContainText("1,500 moves");

  await app.go("games.txt");
  await expect(app.totals).toContainText("15 points");
  await app.press("Undo: Change the Q tile");
  await expect(app.totals).toContainText("20 points");

  await app.go("latin.txt");
  await app.expectWords(["año", "qat"]);
  await app.go("five.txt");
  await app.expectWords(["quiet", "hen", "owl"]);
  await app.go("russian grid.txt");
  await expect(app.grid).toHaveAttribute("aria-label", /К О Т/);
  await app.expectWords(["cat", "dog"]);
  await app.go("Grid from a link");
  await expect(app.game).toContainText("4,526 points");
  await app.go("six.txt");
  await app.press("It is a grid");
  await expect(app.grid).toHaveAttribute("aria-label", /B A D G E R/);
});

test("so does a history that went from job to job", async ({ profile }) => {
  const database = JSON.parse(readFileSync(sample("database.json"), "utf8"));
  // The database keeps fields that are undefined, which JSON can only write as null.
  for (const { place } of Object.values(database.tabs[0].parts).flatMap((part) => [
    part,
    ...part.undo,
  ])) {
    for (const field of Object.keys(place)) place[field] ??= undefined;
  }
  const app = await profile.open();
  await app.page.goto(pathToFileURL(join(PUBLIC, "NOTICES.txt")).href);
  await app.page.evaluate(async ({ tabs, pieces }) => {
    indexedDB.deleteDatabase("parlour");
    const request = indexedDB.open("parlour", 1);
    request.onupgradeneeded = () => {
      const [tabStore, pieceStore] = [
        request.result.createObjectStore("tabs", { keyPath: "id" }),
        request.result.createObjectStore("pieces"),
      ];
      for (const tab of tabs) tabStore.put(tab);
      for (const [id, piece] of Object.entries(pieces)) {
        pieceStore.put(
          piece.bytes ? Uint8Array.from(piece.bytes, (byte) => byte.charCodeAt(0)) : piece,
          id,
        );
      }
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
  }, database);

  await app.open(`${ON_DISK}#words`);
  await expect(app.game).toContainText("Animals");
  await expect(app.game).toContainText("owl: from 0, 0");
  await expect(app.page.getByText("results.txt finds 3")).toBeVisible();
  await app.press("Undo: Open results.txt");
  await app.press("Undo: Open a link");
  await app.expectWords(["кот"]);
  await app.press("Undo: Change the encoding");
  await app.press(/^Undo: Open grid.txt/);
  await expect(app.page.getByRole("img", { name: /: key$/ })).toContainText(/heronstork$/);
  await app.open(`${ON_DISK}#deck`);
  await expect(app.editor("Your moves")).toHaveValue("C");
  await app.press(/^Undo: /);
  await expect(app.answer).toContainText("SCFCC5");
});
