import { exactFile } from "../../shared/source.ts";
import { typedGrid } from "../../words/typed-grid.ts";
import { type WordsWork, wordsStart } from "../../words/work.ts";
import type { Sample } from "../kind.ts";

const TITLE = "Parlour games";
const GRID = `PMURTANAGRAM DATSANACCSPU SIELDDIRSTTS HHCPATIENCEE UEBEKBHMWDEO FSTRBCTAAETN \
FLTAIRERSUSI LOGIUDABGCIM EENMOHGLIHHO ANMDCUDEJRWD EYALAGQSAEIN`;
const WORDS = `anagram bridge canasta charades chess cribbage dice dominoes euchre jigsaw marbles \
patience quoits riddle rummy shuffle snap trump whist`;

export const SAMPLE_WORD_SEARCH: WordsWork = {
  title: TITLE,
  inputs: {
    ...typedGrid("Sample grid", GRID.split(" ")),
    words: exactFile(TITLE, WORDS.replaceAll(" ", "\n")),
    // Its QUOITS begins with the tiles Q and O.
    q: "either",
  },
};

export const WORD_SEARCH_SAMPLES: Sample[] = [
  {
    id: "word-search",
    name: "A word search",
    about: "The spare letters spell a message",
    start: () => wordsStart("word-search", SAMPLE_WORD_SEARCH),
  },
];
