// Small puzzles as people write them, with what each must give in every front end.

const lines = (...all) => `${all.join("\n")}\n`;
const POND = ["N E W T S X", "T O A D Z K", "S N I P E R", "V W X Y J K"];
const FIVE = ["RIDMF", "GSSBK", "LZHEN", "VATML", "IEQOY"];
const WIDE = [
  "JKQWNLGBZVHDXPEARFYCMUTSO",
  "BXZMHCVQKWDJYGFNLPRUTASEI",
  "WVPLUMKZXQJBHGYCDFNRSTAEO",
  "QZHJKXBVWYGCMFDNPRLIMESTU",
  "XKJQZVWBHYGFCMDPLNURSTAEO",
];
const SYLLABLES = Array.from({ length: 9 }, (_, y) =>
  Array.from({ length: 9 }, (_, x) => String.fromCodePoint(0xac00 + 588 * y + 28 * x)).join(" "),
);

/** `found` is each entry with its x and y, in any order. `missing` are entries as typed. */
export const WORD_CASES = {
  "a title of nine letters": {
    games: lines("WINTER SUN", "", ...FIVE.map((row) => [...row].join(" "))),
    words: lines("Hen", "Vat"),
    title: "WINTER SUN",
    size: "5x5",
    found: ["Hen 2,2", "Vat 0,3"],
  },
  "a title as wide as a double-spaced grid": {
    games: `MY PET\n\n${FIVE.join("\n\n")}\n\nHEN   VAT\nRID\n`,
    title: "MY PET",
    size: "5x5",
    found: ["RID 0,0", "HEN 2,2", "VAT 0,3"],
  },
  "an absent word as wide as the grid": {
    games: lines("Name: ________", "", ...FIVE, "", "Words to find:", "GOOSE", "HEN", "VAT"),
    size: "5x5",
    found: ["HEN 2,2", "VAT 0,3"],
    missing: ["GOOSE"],
  },
  "25 letters a row": {
    games: lines(...WIDE),
    words: lines("pear", "plum", "lime", "fig"),
    size: "25x5",
    found: ["pear 13,0", "plum 2,2", "lime 18,3"],
    missing: ["fig"],
  },
  "a list as a sentence": {
    games: lines(...POND, "", "Find newt, water vole and toad."),
    size: "6x4",
    found: ["newt 0,0", "toad 0,1"],
    missing: ["water vole"],
  },
  "phrases last, and a note on directions": {
    games: lines(...POND, "", "newt", "toad", "", "water vole", "* Words may run E, S, and, SE."),
    size: "6x4",
    found: ["newt 0,0", "toad 0,1"],
    missing: ["water vole"],
  },
  "a Q with no U": {
    games: lines("QIZXXX", "ABCDEF", "GHIJKL"),
    words: lines("quiz", "fed"),
    size: "6x3",
    found: ["fed 5,1"],
    missing: ["quiz"],
  },
  "one tile off": {
    games: lines("S N I F E R", ...POND.slice(0, 2), "", "sniper", "newt"),
    size: "6x3",
    found: ["newt 0,1"],
    missing: ["sniper"],
    near: [{ entry: "sniper", x: 0, y: 0, direction: 3 }],
  },
  "letters of their own, and an accent elsewhere": {
    games: lines("U Ñ A K K K", "J A R D I N", "K K Í K V W"),
    words: lines("una", "jardín"),
    size: "6x3",
    found: ["jardín 0,1"],
    missing: ["una"],
    near: [{ entry: "una", x: 0, y: 0, direction: 3 }],
  },
  "Hebrew's final forms": {
    games: lines("ל ח מ", "ע נ נ", "ק צ ת"),
    words: lines("לחם", "ענן"),
    size: "3x3",
    found: ["לחם 0,0", "ענן 0,1"],
  },
  "Hindi's vowel signs": {
    games: lines("ग म ला", "न ल क", "पा नी प्र", "", "गमला", "नल", "नील", "पानी"),
    size: "3x3",
    found: ["गमला 0,0", "नल 0,1", "नील 1,2", "पानी 0,2"],
  },
  "kana of both kinds, small and voiced": {
    games: lines("い ぬ さ", "し や ち", "か き る", "", "イヌ", "しゃち", "かぎ"),
    size: "3x3",
    found: ["イヌ 0,0", "しゃち 0,1"],
    missing: ["かぎ"],
  },
  "81 Korean syllables": {
    games: lines(...SYLLABLES, "", "가개", "나내냐"),
    size: "9x9",
    found: ["가개 0,0", "나내냐 0,2"],
  },
  "digits as tiles": {
    games: lines("C 3 P O", "L E I A", "K X M N", "", "C-3PO", "Leia"),
    size: "4x3",
    found: ["C-3PO 0,0", "Leia 0,1"],
  },
};

/** Two readings are about as likely, so the user is asked. */
export const DOUBTFUL_GRID = lines("GAME", "XKZP", "TMNB", "VXKZ");
