// The reader's net. LAYOUTS and LAYOUT_SEED choose other layouts, and LAYOUTS_SHOWN prints faults.
import { expect, test } from "@playwright/test";
import { WordsSearch } from "../../web/api/words-search.ts";
import { sourceHost } from "../support/source-host.ts";
import { drawPuzzle, layOut, randomFrom } from "./layouts.ts";

const { LAYOUTS = "1000", LAYOUT_SEED = "1", LAYOUTS_SHOWN } = process.env;

const file = (text, form) => ({ name: "file", bytes: new TextEncoder().encode(text), form });

function solve(module, request) {
  const search = new WordsSearch(module, { ...request, kind: "word-search" });
  if (!["own", "given"].includes(search.describe().list)) return { grid: "no list" };
  search.search(Number.POSITIVE_INFINITY);
  const { gameCount } = search.summary();
  const { width, tiles, hits, missing } = search.game(0);
  const places = hits.map(({ entry, x, y, direction }) => `${entry} ${x},${y},${direction}`);
  return { grid: `${gameCount} ${width} ${tiles}`, places: places.sort().join(), missing };
}

function outcomeOf(module, { rows }, { files: [games, words], typed }) {
  const clean = solve(module, {
    games: file(rows.map((row) => row.join("")).join("\n"), "exact"),
    words: file(typed.join("\n"), "exact"),
    size: { width: rows[0].length, height: rows.length },
  });
  try {
    const read = solve(module, { games: file(games), words: words && file(words) });
    if (read.grid !== clean.grid) return "wrong grid";
    if (!clean.missing.every((word) => read.missing.includes(word))) return "wrong words";
    if (read.places !== clean.places) return "wrong places";
    return read.missing.length > clean.missing.length ? "heading listed" : "right";
  } catch (error) {
    if (!error.problem) throw error;
    return error.problem.code === "two-readings" ? "question" : `wrong: ${error.problem.code}`;
  }
}

test("a word search is read rightly however it is laid out, or else is asked about", () => {
  test.setTimeout(0);
  const { module } = sourceHost();
  const random = randomFrom(Number(LAYOUT_SEED));
  const counts = {};
  for (let left = Number(LAYOUTS); left > 0; left--) {
    const puzzle = drawPuzzle(random);
    const layout = layOut(random, puzzle);
    const outcome = outcomeOf(module, puzzle, layout);
    counts[outcome] = (counts[outcome] ?? 0) + 1;
    if (LAYOUTS_SHOWN && outcome.startsWith(LAYOUTS_SHOWN)) {
      console.log(`== ${outcome}\n${layout.files.join("~\n")}`);
    }
  }
  if (LAYOUTS_SHOWN) console.log(counts);
  const share = (start) =>
    Object.entries(counts).reduce((sum, [name, n]) => sum + (name.startsWith(start) ? n : 0), 0) /
    Number(LAYOUTS);
  expect(share("wrong"), JSON.stringify(counts)).toBeLessThanOrEqual(0.002);
  expect(share("question"), JSON.stringify(counts)).toBeLessThanOrEqual(0.02);
});
