import { BoardSearch } from "../api/board-search.ts";
import { DeckSearch } from "../api/deck-search.ts";
import { DeckTools } from "../api/deck-tools.ts";
import { InputTools } from "../api/input-tools.ts";
import { WordsSearch } from "../api/words-search.ts";
import { WordTools } from "../api/words-tools.ts";

/** The classes that a worker can run. Each takes the wasm module as its first argument. */
export const SERVICES = {
  boardSearch: BoardSearch,
  deckSearch: DeckSearch,
  deckTools: DeckTools,
  inputTools: InputTools,
  wordsSearch: WordsSearch,
  wordTools: WordTools,
};

export type Services = typeof SERVICES;
