// From a transcript to the ordinary reader's files, and back from its near misses.
import type { InputFile } from "../api/input-types.ts";
import type { Problem } from "../api/problem.ts";
import type { NearMiss } from "../api/words-types.ts";
import type { ReadTile, ReadWord, Transcript } from "./types.ts";

const HOLE = ".";

const textFile = (name: string, text: string): InputFile => ({
  name,
  bytes: new TextEncoder().encode(text),
});

function gridText({ title, width, tiles }: Transcript): string {
  const rows = tiles.map(
    ({ letter }, at) => (letter || HOLE) + ((at + 1) % width === 0 ? "\n" : " "),
  );
  return (title && `Title: ${title}\n`) + rows.join("");
}

export const listText = (words: ReadWord[]) => words.map(({ entry }) => `${entry}\n`).join("");

/** The lattice has settled the size, and the list is apart, so the reader has nothing to doubt. */
export function gridRequest(name: string, transcript: Transcript) {
  const { width, height } = transcript;
  return { games: textFile(name, gridText(transcript)), size: { width, height }, gridsOnly: true };
}

/** For a list that is in the grid's own picture. */
export const listNameFor = (picture: string) => `${picture} (words)`;

export function listFile(name: string, words: ReadWord[]): InputFile | undefined {
  return words.length > 0 ? textFile(name, listText(words)) : undefined;
}

/** The tiles with some letters changed, each of which remembers what it was read as. */
export function mendedTiles(tiles: ReadTile[], mends: NearMiss["mends"]): ReadTile[] {
  return tiles.map((tile, at) => {
    const letter = mends.find((mend) => mend.tile === at)?.letter;
    return letter ? { ...tile, letter, isDoubtful: false, misreading: tile.letter } : tile;
  });
}

const note = (code: string, file: string, cause: string): Problem => ({
  code,
  file,
  line: 0,
  column: 0,
  cause,
});

export function tileNotes(file: string, { width, tiles }: Transcript): Problem[] {
  const placed = tiles.map((tile, at) => ({
    ...tile,
    place: `${at % width}, ${Math.floor(at / width)}`,
  }));
  const doubts = placed
    .filter(({ isDoubtful }) => isDoubtful)
    .map(({ letter, place }) => `${letter || "a hole"} at ${place}`);
  const mends = placed
    .filter(({ misreading }) => misreading !== undefined)
    .map(({ letter, misreading, place }) =>
      note(
        "tile-mended",
        file,
        `the tile at ${place} looked like ${misreading}, but a listed word needs ${letter}`,
      ),
    );
  const doubt = note("doubtful-tiles", file, `these tiles may be misread: ${doubts.join("; ")}`);
  return doubts.length > 0 ? [...mends, doubt] : mends;
}

export function wordNotes(file: string, words: ReadWord[]): Problem[] {
  return words
    .filter(({ misreading }) => misreading !== undefined)
    .map(({ entry, misreading }) =>
      note("word-mended", file, `a word looked like "${misreading}", but the grid has ${entry}`),
    );
}
