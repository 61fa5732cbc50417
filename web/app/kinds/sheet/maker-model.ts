import { signal } from "@preact/signals";
import { wordsToAvoid } from "../../../api/offensive.ts";
import { randomSeed } from "../../../api/seed.ts";
import type { WordSearch } from "../../../api/words-making.ts";
import type { Part } from "../../items/part.ts";
import type { Runtime } from "../../shared/runtime.ts";
import { asProblem, exactFile } from "../../shared/source.ts";
import { rowsOf } from "../../words/picture/tiles.ts";
import { type Place, START, type Work } from "../../words/work.ts";
import type { MakingOptions } from "./making.ts";

const gridFile = (made: WordSearch) =>
  exactFile(
    "Made grid",
    rowsOf(made)
      .map((row) => row.join(" "))
      .join("\n"),
  );

/** Makes a grid from the word puzzle's list. The puzzle then solves and shows it as any other. */
export class MakerModel {
  /** The options of the request under way. */
  readonly pending = signal<MakingOptions>();
  private readonly part: Part<Work, Place>;
  private readonly runtime: Runtime;

  constructor(part: Part<Work, Place>, runtime: Runtime) {
    this.part = part;
    this.runtime = runtime;
  }

  get options(): MakingOptions | undefined {
    return this.pending.value ?? this.part.work.value.making?.options;
  }

  make(change: Partial<MakingOptions> = { seed: randomSeed() }): void {
    const options = { seed: randomSeed(), ...this.options, ...change };
    this.runtime.attempt(async () => {
      this.pending.value = options;
      try {
        await this.run(options);
      } finally {
        if (this.pending.value === options) this.pending.value = undefined;
      }
    });
  }

  private async run(options: MakingOptions): Promise<void> {
    const { part } = this;
    const { inputs } = part.work.value;
    const { words } = inputs;
    if (!words) return;
    const outcome = await this.runtime
      .use("wordTools", (tools) => tools.call("make", { ...options, words }, wordsToAvoid()))
      .catch((error) => ({ problem: asProblem(error) }));
    // The user may have asked again, or gone on to other work.
    if (this.pending.value !== options || part.work.value.inputs !== inputs) return;

    const label = "Make a word search";
    const { making, title, isLowerCase } = part.work.value;
    if ("problem" in outcome) {
      part.replace(label, { making: { ...making, options, refusal: outcome } });
      return;
    }
    const { width, height, warnings } = outcome;
    const work: Work = {
      inputs: { games: gridFile(outcome), size: { width, height }, words, isListChosen: true },
      loan: undefined,
      carried: undefined,
      resultsFile: undefined,
      making: { options, made: { from: words, warnings } },
      title: making ? title : "",
      isLowerCase,
    };
    const { hidesAnswers, drawer } = part.place.value;
    part.replace(label, work, making ? { ...START, hidesAnswers, drawer } : START);
  }
}
