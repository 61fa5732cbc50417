// One word search, printed in every mixture of the styles that people and programs use.
import { expect, test } from "@playwright/test";
import { WordsSearch } from "../../web/api/words-search.ts";
import { WordTools } from "../../web/api/words-tools.ts";
import { sourceHost } from "../support/source-host.ts";

const WORDS = ["otter", "sea lion", "owl", "badger", "heron", "salmon", "red fox", "weasel"];
const SIDES = [9, 12, 16, 25];
const PRINTOUTS = 200;

const padded = (cells) => cells.map((cell) => String(cell).padStart(3)).join("");
const inBars = (row) => `| ${row.join(" | ")} |`;
const inThrees = (words, gap) => [0, 3, 6].map((start) => words.slice(start, start + 3).join(gap));

const GRIDS = [
  (rows) => rows.map((row) => row.join("")),
  (rows) => rows.map((row) => row.join("").toLowerCase()),
  (rows) => rows.map((row) => row.join(" ")),
  (rows) => rows.map((row) => `"${row.join('";"')}"`),
  (rows) => rows.map((row) => `['${row.join("', '")}']`),
  (rows) => rows.map((row) => `* ${row.join(" ")} *`),
  (rows) => rows.flatMap((row) => [row.join(" "), ""]),
  (rows) => rows.flatMap((row) => [inBars(row), `+${"---+".repeat(row.length)}`]),
  (rows) => rows.map(inBars).toSpliced(1, 0, `|${"---|".repeat(rows.length)}`),
  (rows) => [padded(["", ...rows.keys()]), ...rows.map((row, y) => padded([y, ...row]))],
];
const LISTS = [
  (words) => words,
  (words) => [words.join(", ")],
  (words) => [`Find these: ${words.join(", ")}.`],
  (words) => [words.map((word) => word.replace(" ", "")).join(" ")],
  (words) => inThrees(words, "    "),
  (words) => inThrees(words, "\t"),
  (words) => words.map((word, index) => `${index + 1}. ${word}`),
  (words) => words.map((word) => `- [ ] ${word}`),
  (words) => words.map((word) => `${word} - one that lives near water`),
];
const CASES = [(word) => word, (word) => word.toUpperCase()];
const PARTINGS = [[], [""], ["-----"], ["8"], ["", "WORD BANK"], ["", "Palabras:", ""]];
const TOPS = [[], ["River life", ""], ["=====", "WORD SEARCH", "=====", ""]];
const FEET = [[], ["", "Bonne chance à tous !"]];

const fileOf = (text) => ({ name: "puzzle", bytes: new TextEncoder().encode(text) });

test("a word search is solved however it is printed", async () => {
  const { module } = await sourceHost();
  const tools = new WordTools(module);
  let state = 1;
  const pick = (choices) => {
    state = (state * 48_271) % (2 ** 31 - 1);
    return choices[state % choices.length];
  };
  for (let seed = 0; seed < PRINTOUTS; seed++) {
    const side = pick(SIDES);
    const size = { width: side, height: side };
    const [{ tiles }] = tools.make({ words: fileOf(WORDS.join("\n")), size, seed }, []).puzzles;
    const rows = Array.from({ length: side }, (_, y) => tiles.slice(y * side, (y + 1) * side));
    const parts = [pick(GRIDS)(rows), pick(PARTINGS), pick(LISTS)(WORDS.map(pick(CASES)))];
    const body = pick([parts, parts.toReversed()]).flat();
    const text = [...pick(TOPS), ...body, ...pick(FEET)].join("\n");

    const search = new WordsSearch(module, { games: fileOf(text) });
    while (!search.search(1).done);
    expect(search.summary().wordCount, text).toBe(WORDS.length);
    expect(search.game(0), text).toMatchObject({ ...size, tiles, missing: [] });
  }
});
