// The C tests stand in for the platform's decoders and its facts about letters; these use them.
import { searchGrids } from "../../public/library/node.js";
import { expect, test } from "../support/cli.ts";

/** Each hit as ENTRY@X,Y, then each warning's code. */
async function outcome(grid, list, options) {
  const { games, warnings } = await searchGrids(grid, list, options);
  const hits = games[0].hits.map(({ entry, x, y }) => `${entry}@${x},${y}`);
  return [...hits, ...warnings.map(({ code }) => `+${code}`)].join(" ");
}

const CASES = [
  ["Ñ is not N where both use it", "CAÑA\nMONO", "caña\ncana\nmono\nmoño", "caña@0,0 mono@0,1"],
  ["Ё is not Е", "ЁЖИК\nЛЬЗЕ", "ёж\nеж\nзе", "ёж@0,0 зе@2,1"],
  ["ß is a tile", "FUß\nXKZ", "Fuß\nFuss", "Fuß@0,0"],
  ["an accent that the grid lacks is folded", "CAFE\nXKZP", "café", "café@0,0"],
  ["an accent that the list lacks is folded", "CAFÉ\nXKZP", "cafe", "cafe@0,0"],
  ["Ä may be AE", "BAER\nXKZP", "Bär", "Bär@0,0"],
  ["ß may be SS", "FUSS\nXKZP", "Fuß", "Fuß@0,0"],
  ["Greek loses its tones, and has one sigma", "ΦΩΣ\nΞΨΖ", "φώς", "φώς@0,0"],
  ["an accent may be a character of its own", "AN\u0303O\nXKZ", "an\u0303o\nano", "año@0,0"],
  ["a ligature is its letters", "OFFICE\nWAFFLE", "oﬃce\nwaﬄe", "office@0,0 waffle@0,1"],
  ["a phrase is shown as typed", "ICECREAM\nXKZPTMNB", "ice cream", "ice cream@0,0"],
  ["the grid's own spelling wins", "ANO\nXKZ", "año\nano", "ano@0,0"],
  ["Hebrew's points are forgiven", "לחם\nקצת", "לֶחֶם", "לֶחֶם@0,0"],
];

for (const [name, grid, list, expected] of CASES) {
  test(name, async () => {
    expect(await outcome(grid, list)).toBe(expected);
  });
}

test("accents may be forced one way", async ({ cli }) => {
  cli.write({ grid: "ANO\nXKZ", list: "año" });
  expect((await cli.json("words grid list --once --accents keep")).missing).toEqual(["AÑO"]);
  expect(await outcome("ANO\nXKZ", "año", { accents: "keep" })).toBe("");
  expect(await outcome("AÑOS\nXKZP", "anos\nño", { accents: "fold" })).toBe("anos@0,0 ño@1,0");
});

test("a byte order mark or --encoding names the encoding", async ({ cli }) => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
  const cyrillic = [Buffer.from("cacef20d0ac4cecc", "hex"), Buffer.from("eaeef2", "hex")];
  expect(await outcome(utf16("КОТ\r\nДОМ"), utf16("кот").swap16())).toBe("кот@0,0");
  expect(await outcome(...cyrillic, { encoding: "windows-1251" })).toBe("кот@0,0");
  expect(await outcome(utf16("КОТ\nДОМ"), cyrillic[1], { encoding: "cp1251" })).toBe("кот@0,0");
  cli.write({ grid: cyrillic[0], list: cyrillic[1] });
  expect((await cli.json("words grid list --once --encoding windows-1251")).points).toBe(3);
  expect(await cli.run("words grid list --encoding klingon")).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining('"klingon" is not an encoding'),
  });
});

test("bytes in another encoding are refused, in each front end's terms", async ({ cli }) => {
  const list = Buffer.from("cat\r\n\x9Cuf\xA0\x1A", "latin1");
  await expect(outcome("OEUF\nXKZP", list)).rejects.toMatchObject({
    message: expect.stringMatching(/^words, line 2: .*UTF-8; .* encoding: "windows-1252"/),
    problem: { code: "wrong-encoding" },
  });
  expect(await outcome("OEUF\nXKZP", list, { encoding: "windows-1252" })).toBe("œuf@0,0");
  cli.write({ grid: "OEUF\nXKZP", list });
  expect(await cli.run("words grid list --once")).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^error: list, line 2: .*UTF-8; .* --encoding windows-1252/),
  });
});

test("UTF-16 with no mark, and East Asian encodings, are read once named", async () => {
  const list = Buffer.from("cat", "utf16le");
  await expect(outcome("CAT\nXKZ", list)).rejects.toThrow(/NULs.* encoding: "utf-16"/);
  expect(await outcome("CAT\nXKZ", list, { encoding: "utf-16" })).toBe("cat@0,0");
  const cat = Buffer.from("836c8352", "hex");
  expect(await outcome("ネコ\nイヌ", cat, { encoding: "shift_jis" })).toBe("ネコ@0,0");
});

test("a picture is called one, and not text in another encoding", async () => {
  await expect(outcome(Buffer.from("89504e470d0a1a0a0000", "hex"), "cat")).rejects.toThrow(
    "the picture is damaged or cut short",
  );
});

test("one file may hold the grid and its list, whatever list is lying about", async ({ cli }) => {
  cli.write({ "puzzle.txt": "A Ñ O\nX . Z\nS O L\n\naño, sol, pingüino", "words5.txt": "ax" });
  const { stdout } = await cli.run("words puzzle.txt --once --show");
  expect(stdout).toContain("año 0,0 E    SOL 0,2 E");
  expect(stdout).toContain("Not found: pingüino\nLetters left over: XZ\n");
  const [{ tiles }] = (await cli.json("words puzzle.txt --once")).games;
  expect(tiles).toEqual(["A", "Ñ", "O", "X", "", "Z", "S", "O", "L"]);
});
