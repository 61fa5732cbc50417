import { lazyView } from "../../shared/lazy-view.tsx";
import { WORDS_FAMILY } from "../../words/family.ts";
import type { WordsModel } from "../../words/words-model.ts";
import { wordsStart } from "../../words/work.ts";
import { completesBoard } from "../board/kind.tsx";
import type { Kind } from "../kind.ts";

const Screen = lazyView(async () => (await import("./round.part.tsx")).RoundScreen);

/** A board that is being played, alone or at a table, with its words hidden. */
export const ROUND: Kind<WordsModel> = {
  noun: "Round",
  family: WORDS_FAMILY,
  blank: wordsStart("round", { inputs: { kind: "board", isRound: true } }, { hidesAnswers: true }),
  wayIn: { name: "Play a board", about: "Against the clock, alone or at a table" },
  isCompletedBy: completesBoard,
  screen: (model) => <Screen model={model} />,
};
