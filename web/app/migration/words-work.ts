import type { InputFile } from "../../api/input-types.ts";
import type { Problem } from "../../api/problem.ts";
import { CONTEST_SIDE, type GridSize, type Rule } from "../../api/words-types.ts";
import type { Start } from "../items/item.ts";
import type { Runtime } from "../shared/runtime.ts";
import { formerAccents } from "../words/former-accents.ts";
import { examine, type Result, trial } from "../words/job.ts";
import { sheetOf } from "../words/paper/sheet-of.ts";
import {
  type Inputs,
  type Making,
  packSheets,
  type WordsPlace,
  wordsStart,
} from "../words/work.ts";
import { type FormerFiles, textOf } from "./files.ts";

interface FormerInputs extends Omit<Inputs, "kind" | "builtIn"> {
  builtIn?: "short" | "full";
  rule?: Rule;
  /** Without it, a list in the grids' own file came first. */
  isListChosen?: boolean;
}

export interface FormerWordsWork {
  inputs: FormerInputs;
  resultsFile?: InputFile;
  making?: {
    options: Making["options"];
    made?: { from: InputFile; warnings: Problem[] };
    refusal?: { problem: Problem; sizeThatFits?: GridSize };
  };
  title: string;
  isLowerCase: boolean;
}

/** Format 1 left its list, its Q and its accents to defaults that have since changed, so they are spelt out. */
export class WordsWorkReader {
  private readonly runtime: Runtime;
  private readonly files: FormerFiles;
  private readonly known = new Map<string, { kind: string; inputs: Inputs }>();

  constructor(runtime: Runtime, files: FormerFiles) {
    this.runtime = runtime;
    this.files = files;
  }

  async read(former: FormerWordsWork, formerPlace: Partial<WordsPlace>): Promise<Start> {
    const { files } = this;
    const given = {
      ...former.inputs,
      games: files.of(former.inputs.games),
      words: files.of(former.inputs.words),
    };
    const look = { title: former.title, isLowerCase: former.isLowerCase };
    const place = { ...formerPlace, drawer: formerPlace.drawer ?? "none" };
    const resultsFile = files.of(former.resultsFile);
    const isSheet = former.making && given.words && !given.builtIn && given.rule !== "boggle";
    if (former.making && isSheet && !resultsFile) {
      return wordsStart("sheet", { ...look, ...(await this.sheetOf(former.making, given)) }, place);
    }
    const key = files.keyOf(given);
    const { kind, inputs } = this.known.get(key) ?? (await this.speltOut(given));
    this.known.set(key, { kind, inputs });
    return wordsStart(resultsFile ? "words-entry" : kind, { ...look, inputs, resultsFile }, place);
  }

  /** The grid stays as it was made, even where the list has been changed since. */
  private async sheetOf(
    { options, made, refusal }: NonNullable<FormerWordsWork["making"]>,
    given: Inputs,
  ) {
    const { games, size, words: list } = given;
    const inputs: Inputs = { kind: "word-search", games, size, words: this.files.of(made?.from) };
    const game = made && (await trial(this.runtime, inputs, ({ job }) => job.game(0)));
    // A message took the first leftover letters, and one that was refused is not in the grid.
    const blanks = !refusal && options.message?.trim().replace(/\p{L}\p{M}*/gu, "_");
    const message = blanks ? { blanks, step: 1 } : undefined;
    const sheets = game && packSheets([{ ...sheetOf(game), message }]);
    const outcome = { warnings: made?.warnings ?? [], failures: refusal ? [refusal] : [] };
    return { making: { list, options, sheets, outcome }, inputs: {} };
  }

  private async speltOut({ rule, isListChosen, builtIn, ...given }: FormerInputs) {
    const isBoard = rule === "boggle";
    const inputs: Inputs = {
      ...given,
      kind: isBoard ? "board" : undefined,
      builtIn: builtIn && `first-${builtIn}`,
    };
    const usualKind = inputs.kind ?? "word-search";
    if (!inputs.games) return { kind: usualKind, inputs };

    const unlisted = { ...inputs, words: undefined, builtIn: undefined };
    const hasOwnList = (await examine(this.runtime, unlisted))?.list === "own";
    if (hasOwnList && !isListChosen) Object.assign(inputs, unlisted);
    else if (!inputs.words) inputs.builtIn ??= isBoard ? "first-full" : "first-short";

    const list = inputs.builtIn ? undefined : (inputs.words ?? inputs.games);
    inputs.accents ??= formerAccents(textOf(inputs.games), textOf(list));
    if (!isBoard && !inputs.q) {
      const isPlain = !inputs.builtIn && (await trial(this.runtime, inputs, hadPlainQ));
      inputs.q = isPlain ? "plain" : "either";
    }
    return { kind: (await examine(this.runtime, inputs))?.rules.kind ?? usualKind, inputs };
  }
}

/** Q was plain in one grid with a short list, unless that was 5×5 or had a Qu tile. */
async function hadPlainQ({ summary, job }: Result): Promise<boolean> {
  const { width, height } = summary.size;
  if (!summary.expectsEveryWord || (width === CONTEST_SIDE && height === CONTEST_SIDE))
    return false;
  return !(await job.game(0, 1)).tiles.includes("QU");
}
