// Inputs whose answers are known, and the plain rules by which the page's answers are checked.

export const ORDERED_52 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

const MOVES = {
  C: (top, bottom) => bottom + top,
  S: (top, bottom) => [...bottom].map((card, place) => card + top[place]).join(""),
  F: (top, bottom) => [...(top + bottom)].reverse().join(""),
};

export function play(deck, moves) {
  const half = deck.length / 2;
  return [...moves].reduce((now, move) => MOVES[move](now.slice(0, half), now.slice(half)), deck);
}

/** The same letters every time for the same arguments. */
export function randomText(alphabet, length, seed = 1) {
  let state = seed;
  return Array.from({ length }, () => {
    state = (state * 48271) % 2147483647;
    return alphabet[state % alphabet.length];
  }).join("");
}

/** The 52-card deck that `moves` put in order. */
export function solvedBy(moves) {
  const after = play(ORDERED_52, moves);
  return [...ORDERED_52].map((card) => ORDERED_52[after.indexOf(card)]).join("");
}

export const LONG_ANSWER = randomText("CSSF", 1500);

/** Far too deep for any search to prove its answer shortest. */
export const HARD_DECK = solvedBy(LONG_ANSWER);

export const LONG_LINK = `#v=1&deck=${HARD_DECK}&moves=${LONG_ANSWER}`;

export const randomRows = (width, height) =>
  randomText("AAEEEIIOOUBCDGHLMNPRRSSTT", width * height).match(new RegExp(`.{${width}}`, "g"));

/** QUIET on the tiles QIET, CAT east, DOG north, and TOT both ways; then CAT south. */
export const GAMES = "QIETXXXXXGCATXOXXXXDTOTXX\nCXXXXAXXXXTXXXXXXXXXXXXXX\n";
export const WORDS = "cat\ndog\nquiet\ntot\nzebra\n";
export const RESULTS = `Game 1
QUIET,3,5,0,0,3
CAT,1,3,0,2,3
DOG,2,3,4,3,1
TOT,4,3,0,4,3
TOT,4,3,2,4,7
Total Game Points = 17
Game 2
CAT,1,3,0,0,5
Total Game Points = 3
Games Totals Points = 20 Total Average Time = `;

export const WORD_FILES = { "games.txt": GAMES, "words5.txt": WORDS };

export const withoutTime = (results) => results.replace(/\d+\.\d{9} secs\n$/, "");

/** The words of WORDS that the first of GAMES holds, the longest first. */
export const FOUND = ["quiet", "cat", "dog", "tot", "tot"];

/** Owl east, sea lion east, emu south and yak west, with no heron. */
export const WORD_SEARCH = "OWLBCDE\nFGHIJKM\nSEALION\nPRSTVWE\nBCDFGHM\nJKAYLNU\nPRSTVWZ\n";
export const ANIMALS = "owl, sea lion, emu, yak, heron";
export const ANIMALS_FOUND = ["sea lion", "emu", "owl", "yak"];
export const PUZZLE_FILES = { "grid.txt": WORD_SEARCH, "list.txt": ANIMALS };

/** A grid, or six words. */
export const SIX_BY_SIX = "badger\nbeaver\ndonkey\nferret\nmonkey\nrabbit";

/** Russian letters, as an older Windows saves them. */
export const inWindows1251 = (text) =>
  Buffer.from([...text].map((letter) => letter.charCodeAt(0) - (letter > "z" ? 0x350 : 0)));
