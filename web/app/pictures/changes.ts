// The changes that reading and mending make to a word search's work.
import { gridRequest, listFile, listNameFor, listText } from "../../picture/transcript.ts";
import type { PageTranscript, ReadTile, ReadWord } from "../../picture/types.ts";
import type { WordsWork } from "../words/work.ts";
import { type Picture, type Pictures, transcriptOf } from "./work.ts";

export type Slot = keyof Pictures;

export const withPicture = (work: WordsWork, slot: Slot, picture: Picture): WordsWork => ({
  ...work,
  pictures: { ...work.pictures, [slot]: picture },
});

function withTranscript(work: WordsWork, slot: Slot, change: Partial<PageTranscript>) {
  const picture = work.pictures?.[slot] as Picture;
  const outcome = { ...transcriptOf(picture), ...change } as PageTranscript;
  const changed = withPicture(work, slot, { ...picture, outcome, pageCount: outcome.pageCount });
  return { changed, name: picture.file.name, outcome };
}

export function withTiles(work: WordsWork, tiles: ReadTile[]): WordsWork {
  const { changed, name, outcome } = withTranscript(work, "games", { tiles });
  return { ...changed, inputs: { ...work.inputs, ...gridRequest(name, outcome) } };
}

export function withWords(work: WordsWork, slot: Slot, words: ReadWord[]): WordsWork {
  const { changed, name } = withTranscript(work, slot, { words });
  const list = listFile(slot === "games" ? listNameFor(name) : name, words);
  return { ...changed, inputs: { ...work.inputs, words: list, builtIn: undefined } };
}

/** A list that the user has given stands in place of the one beside the grid. */
export function withReading(work: WordsWork, slot: Slot, transcript: PageTranscript): WordsWork {
  const inputs = { ...work.inputs, kind: "word-search" as const };
  const { changed } = withTranscript({ ...work, inputs }, slot, transcript);
  if (slot === "words") return withWords(changed, slot, transcript.words);
  const withGrid = withTiles(changed, transcript.tiles);
  const hasList = inputs.words || work.pictures?.words;
  return hasList ? withGrid : withWords(withGrid, slot, transcript.words);
}

/** The picture whose words are the list in use, unless the user has since typed another. */
export function slotOfList({ inputs, pictures }: WordsWork): Slot | undefined {
  const text = inputs.words && !inputs.builtIn && new TextDecoder().decode(inputs.words.bytes);
  return (["words", "games"] as const).find((slot) => {
    const words = transcriptOf(pictures?.[slot])?.words;
    return words && listText(words) === text;
  });
}
