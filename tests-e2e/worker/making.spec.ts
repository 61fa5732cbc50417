import { expect, test } from "@playwright/test";
import { isOffensive, wordsToAvoid } from "../../web/api/offensive.ts";
import { WordsSearch } from "../../web/api/words-search.ts";
import { WordTools } from "../../web/api/words-tools.ts";
import { BUILT_IN_WORDS } from "../../web/build/word-lists.ts";
import { sourceHost } from "../support/source-host.ts";

const THEMES = [
  BUILT_IN_WORDS.filter((word) => word.length <= 5),
  BUILT_IN_WORDS.filter((word) => word.length >= 5 && word.length <= 9),
  BUILT_IN_WORDS.filter((word) => word.includes("q") && word.length <= 7),
  "año,niño,señal,Ñandú,caña,sueño,España,árbol,pingüino,mañana,leña,sol".split(","),
  "кот,собака,ёжик,мышь,заяц,белый медведь,лиса,волк,чайка,лось".split(","),
  "Straße,Möwe,Bär,Größe,Tür,Käse,İzmir,σοφός,Œuvre,Łódź".split(","),
  "ice cream,sea lion,New York,o'clock,T-shirt,St. Louis,hot dog,to be or not".split(","),
  "Words,list,puzzle,word search,Find,name,key,answers,title,Game,grid,date,clues,a,I".split(","),
];
const SIZES = [
  undefined,
  undefined,
  [5, 40],
  [25, 25],
  [25, 5],
  [25, 1],
  [1, 25],
  [16, 16],
  [5, 5],
];

const file = (text) => ({ name: "file", bytes: new TextEncoder().encode(text) });
const placesOf = (hits) => hits.map(({ word, x, y, direction }) => [word, x, y, direction]).sort();

function solved(module, request) {
  const search = new WordsSearch(module, request);
  search.search(60);
  const { games, warnings } = search.summary();
  // Some of the lists do mix alphabets.
  const doubts = warnings.filter(({ code }) => code !== "mixed-alphabets");
  return { ...search.game(0), gameCount: games.points.length, warnings: doubts };
}

test("what is made reads back whole, with each word where it was put", () => {
  const { module } = sourceHost();
  const tools = new WordTools(module);
  let state = 14;
  const pick = (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
  for (let seed = 0; seed < 300; seed++) {
    const [theme, sides] = [pick(THEMES), pick(SIZES)];
    const size = sides && { width: sides[0], height: sides[1] };
    const count = pick(!sides || sides[0] * sides[1] > 25 ? [1, 2, 3, 5, 12] : [1, 2]);
    const list = Array.from({ length: count }, () => pick(theme)).join("\n");
    const {
      puzzles: [made],
      failures,
    } = tools.make(
      {
        words: { ...file(list), form: "exact" },
        size,
        seed,
        level: pick([undefined, "easy", "hard"]),
      },
      wordsToAvoid(),
    );
    if (!made) {
      expect(failures[0].problem.cause).toMatch(/has no room for "/);
      continue;
    }
    // A list that is one letter may as well be a second grid, so the reader asks.
    if (made.words.join().length === 1) continue;
    const game = solved(module, { games: file(made.text) });
    const { gameCount, width, tiles, missing, warnings } = game;
    const read = { gameCount, width, tiles, missing, warnings, places: placesOf(game.hits) };
    expect.soft(read, made.text).toEqual({
      gameCount: 1,
      width: made.width,
      tiles: made.tiles,
      missing: [],
      warnings: [],
      places: placesOf(made.hits),
    });
    if (made.warnings.length === 0) expect(made.hits).toHaveLength(made.words.length);
  }
});

test("filler made of the likeliest letters spells nothing offensive", () => {
  const { module } = sourceHost();
  const words = file("this\nsofa\nstack\npeg\nunit\nwax");
  const [made] = new WordTools(module).make(
    { words, size: { width: 60, height: 60 }, seed: 1 },
    wordsToAvoid(),
  ).puzzles;
  const avoided = { ...file(wordsToAvoid().join("\n")), form: "exact" };
  const search = (text) => solved(module, { games: file(text), words: avoided, q: "plain" }).hits;
  expect(search(made.text)).toEqual([]);
  expect(search(made.text.replaceAll("W", "S"))).not.toEqual([]);
});

test("slurs and their plurals are masked, and everyday words are not", () => {
  expect(["WOP", "wops", "abos", "dagoes", "squaw"].filter(isOffensive)).toHaveLength(5);
  expect(["WHORING", "orgies", "bitchiest", "dicks"].filter(isOffensive)).toHaveLength(4);
  expect(["pawn", "knob", "escort", "flange", "whorl", "porgy"].filter(isOffensive)).toEqual([]);
  expect(["spit", "spits", "welfare", "spices", "assess", "cat"].filter(isOffensive)).toEqual([]);
});
