import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { makeWordSearch, makeWordSearches, wordSearchPdf } from "../../public/library/node.js";
import { expect, test } from "../support/cli.ts";
import { pagesOf } from "../support/pdf.ts";

const THEMES = `Łąka i Übung,żubr,Straße,İzmir,ngựa,sea lion
Ζώα,σκύλος,γάτα,άλογο,ἄνθρωπος
Животные,кошка,ёжик,белый медведь,їжак
`;

const poppler = (program, input, ...args) =>
  execFileSync(program, args, { input, encoding: "utf8", stdio: "pipe" });

/** Each word's box, on the first page. */
function boxesOf(pdf) {
  const html = poppler("pdftotext", pdf, "-bbox", "-l", "1", "-", "-");
  const boxes = html.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g);
  return [...boxes].map(([, left, top, right, bottom, text]) => {
    return { left: +left, top: +top, right: +right, bottom: +bottom, text };
  });
}

test("a book has its sheets and then their keys, as text in an embedded font", async ({ cli }) => {
  cli.write({ "themes.csv": THEMES });
  expect((await cli.run("make themes.csv --seed 1 -o book.pdf")).status).toBe(0);
  const pdf = readFileSync(cli.path("book.pdf"));
  expect(poppler("pdfinfo", pdf, "-")).toContain("(A4)");
  expect(poppler("pdffonts", pdf, "-").trim().split("\n").slice(2)).toEqual([
    expect.stringMatching(/NotoSans.*yes yes yes/),
  ]);

  const { puzzles } = await makeWordSearches(THEMES, { seed: 1 });
  const pages = pagesOf(pdf);
  expect(pages).toHaveLength(6);
  for (const [index, { title, words, tiles }] of puzzles.entries()) {
    for (const text of [`Puzzle ${index + 1} `, title, ...words])
      expect(pages[index]).toContain(text);
    expect(pages[index].replaceAll(" ", "")).toContain(tiles.join(""));
    expect(pages[index + 3]).toContain(`Key ${index + 1} ${title}: key`);
  }
  expect(pagesOf(await wordSearchPdf(puzzles))).toEqual(pages);
});

test("nothing overlaps or leaves the margins, however much there is", async () => {
  const endings = [..."bcdfghjklm"];
  const many = endings.flatMap((one) => endings.map((other) => `Wamm${one}ow${other}um`));
  const wide = ["ЖЮЩШМЖЮЩШМЖЮЩ", "MWMWOMWWMOWM MOW WOMMOW", "ψωμφωψωμφ", "mommowwom"];
  for (const words of [many, wide, ["antidisestablishmentarianism".repeat(3)]]) {
    const puzzle = await makeWordSearch(words, { seed: 1, message: "Have a happy holiday, all" });
    const title = "WOMEN WHO MADE MAPS, ".repeat(4);
    const boxes = boxesOf(await wordSearchPdf(puzzle, { paper: "letter", title }));
    expect(boxes.length).toBeGreaterThan(words.length);
    expect(
      boxes.filter(({ left, right, bottom }) => left < 55 || right > 557 || bottom > 742),
    ).toEqual([]);
    const listed = boxes.filter(({ text }) => words.includes(text));
    const overlap = (one, other) =>
      one !== other && one.top === other.top && one.left <= other.left && other.left < one.right;
    expect(listed.filter((one) => boxes.some((other) => overlap(one, other)))).toEqual([]);
  }
});

test("a list that cannot be made is named, and the rest are written", async ({ cli }) => {
  const input = "Title: Code\nC++\nrust\n\nTitle: Giants\nhippopotamus\n\nTitle: Pets\ncat\ndog\n";
  const { status, stderr } = await cli.run("make - --size 8 --copies 2 -o book.pdf", { input });
  expect(status).toBe(1);
  expect(stderr).toMatch(/line 2: in "Code", "C\+\+".*\n.*in "Giants", 8x8 has no room/);
  expect(pagesOf(readFileSync(cli.path("book.pdf")))).toEqual(
    Array(4).fill(expect.stringContaining("Pets")),
  );
  const { puzzles, problems } = await makeWordSearches(input, { size: 8 });
  expect(puzzles.map(({ title }) => title)).toEqual(["Pets"]);
  expect(problems.map(({ code }) => code)).toEqual(["cannot-be-hidden", "words-do-not-fit"]);
});

test("what a PDF cannot hold is refused, and the old file is kept", async ({ cli }) => {
  cli.write({ "old.pdf": "old", "thai.txt": "ม้า\nหมู", "list.txt": "cat\ndog" });
  for (const [command, cause] of [
    ["thai.txt", "only Latin, Greek and Cyrillic letters; use Print"],
    ["list.txt --title 猫", 'has "猫"'],
    ["list.txt --size 101", "a page holds a grid of up to 100x100"],
    ["list.txt --json", "--json cannot be written as a PDF"],
  ]) {
    const { status, stderr } = await cli.run(`make ${command} -o old.pdf`);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(cause) });
  }
  expect([cli.read("old.pdf"), cli.list().length]).toEqual(["old", 3]);
  await expect(wordSearchPdf([])).rejects.toThrow(TypeError);
});
