// The ways into play and out of it. The item's kind follows, as WordsModel.describe says.
import type { Rule } from "../../../api/words-types.ts";
import type { Result } from "../job.ts";
import type { WordsModel } from "../words-model.ts";

export const PLAYING_KIND: Record<Rule, string> = { lines: "hunt", boggle: "round" };

/** As many as a link may have. */
export const MAX_PLAYED_TILES = 100 * 100;

export const canPlay = ({ summary: { size, gameCount } }: Result) =>
  gameCount === 1 && size.width * size.height <= MAX_PLAYED_TILES;

const HIDDEN = { hidesAnswers: true, chosen: {}, drawer: "none" } as const;

export function play({ item, inputs }: WordsModel, rule: Rule): void {
  // So that Reload does not bring the answers back.
  item.keep();
  if (rule === "lines" || inputs.value.isRound) item.move(HIDDEN);
  else item.change("Play", { inputs: { ...inputs.value, isRound: true } }, HIDDEN, "round");
}

export const showAnswers = ({ item }: WordsModel) => item.move({ hidesAnswers: false });
