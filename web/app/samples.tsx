import type { DeckModel } from "./deck/deck-model.ts";
import { textFile } from "./shared/source.ts";
import type { WordsModel } from "./words/words-model.ts";

interface Sample<Model> {
  name: string;
  about: string;
  open(model: Model): void;
}

const lines = (text: string) => text.replaceAll(" ", "\n");

const deckSample = (name: string, about: string, decks: string): Sample<DeckModel> => ({
  name,
  about,
  open: (model) => model.open([textFile(name, lines(decks))], { keepTarget: false }),
});

const DECKS: Sample<DeckModel>[] = [
  deckSample("Twenty cards", "Solved in nine moves", "AcCeJgbidEfGBIDaFhHj"),
  { name: "A full deck", about: "52 cards, freshly shuffled", open: (model) => model.scramble(52) },
  deckSample(
    "Four contest decks",
    "With the contest's totals",
    "CAcaDBdb dbDBcaCA AcCeJgbidEfGBIDaFhHj DeEfFgaGAbBcCd",
  ),
  deckSample("An impossible deck", "And the reason why", "BACDEabcde"),
];

const WORD_SEARCH = {
  grid: `PMURTANAGRAM DATSANACCSPU SIELDDIRSTTS HHCPATIENCEE UEBEKBHMWDEO FSTRBCTAAETN \
FLTAIRERSUSI LOGIUDABGCIM EENMOHGLIHHO ANMDCUDEJRWD EYALAGQSAEIN`,
  words: `anagram bridge canasta charades chess cribbage dice dominoes euchre jigsaw marbles \
patience quoits riddle rummy shuffle snap trump whist`,
};

const CONTEST_RULES = { rule: "lines", q: undefined } as const;

/** Its first game shows a five-letter word, and a Q read as QU. */
const SEED = 33;

const GRIDS: Sample<WordsModel>[] = [
  {
    name: "100 games",
    about: "5×5 grids, as in the contest",
    open: (model) => model.roll(100, CONTEST_RULES, SEED),
  },
  {
    name: "A word search",
    about: "The spare letters spell a message",
    open: (model) =>
      model.openSample({
        games: textFile("A word search", lines(WORD_SEARCH.grid)),
        words: textFile("Parlour games", lines(WORD_SEARCH.words)),
        rule: "lines",
      }),
  },
  {
    name: "A classic board",
    about: "Words bend, as in Boggle",
    open: (model) =>
      model.openSample({
        games: textFile("A classic board", lines("PARL QUOE TISN EDGA")),
        rule: "boggle",
      }),
  },
  {
    name: "100,000 games",
    about: "To see how fast it goes",
    open: (model) => model.roll(100_000, CONTEST_RULES, SEED),
  },
];

interface Props<Model> {
  model: Model;
  onOpen?(): void;
}

function Samples<Model>({ samples, model, onOpen }: Props<Model> & { samples: Sample<Model>[] }) {
  return (
    <ul class="samples" aria-label="Samples">
      {samples.map(({ name, about, open }) => (
        <li key={name}>
          <button
            type="button"
            onClick={() => {
              open(model);
              onOpen?.();
            }}
          >
            <strong>{name}</strong> <span class="soft">{about}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export const DeckSamples = (props: Props<DeckModel>) => <Samples samples={DECKS} {...props} />;
export const WordsSamples = (props: Props<WordsModel>) => <Samples samples={GRIDS} {...props} />;
