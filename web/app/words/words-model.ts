import { computed, effect, untracked } from "@preact/signals";
import type { InputFile } from "../../api/input-types.ts";
import type { Item } from "../items/item.ts";
import type { Model, Shell } from "../kinds/kind.ts";
import { PLAYING_KIND } from "./play/playing.ts";
import { WordsSearcher } from "./searcher.ts";
import { type Inputs, nameOf, type WordsContents, withGames } from "./work.ts";

/** An item's grids and list, and what is found in them. The search follows the inputs by itself. */
export class WordsModel implements Model {
  readonly item: Item<WordsContents>;
  readonly shell: Shell;
  readonly search: WordsSearcher;
  private readonly effects: (() => void)[];
  private readonly isPlayed = computed(() => this.item.place.value.hidesAnswers);

  readonly inputs = computed(() => this.item.work.value.inputs);
  /** Of the present inputs, so absent while the result on show is out of date. */
  readonly summary = computed(() => {
    const result = this.search.result.value;
    return result?.inputs === this.inputs.value ? result.summary : undefined;
  });
  readonly isStale = computed(() => !this.summary.value);

  constructor(item: Item<WordsContents>, shell: Shell) {
    this.item = item;
    this.shell = shell;
    this.search = new WordsSearcher(shell.runtime);
    this.effects = [
      effect(() => {
        const inputs = this.inputs.value;
        untracked(() => this.search.start(inputs));
      }),
      effect(() => this.describe()),
    ];
  }

  close(): void {
    for (const end of this.effects) end();
    this.search.close();
  }

  editGames(games: InputFile | undefined): void {
    const { games: former, size, gridLines } = this.inputs.value;
    // The size of typed data was no choice of the user's, and typing may well change it.
    // Nor was that of a reading that was chosen by its lines, which typing moves.
    const kept = games && { size: former?.form === "exact" || gridLines ? undefined : size };
    this.edit(
      "Edit the grids",
      games ? { games, gridLines: undefined, ...kept } : withGames(games),
    );
  }

  editWords(words: InputFile | undefined): void {
    this.edit("Edit the word list", { words, builtIn: undefined });
  }

  change(label: string, change: Inputs): void {
    this.item.change(label, { inputs: { ...this.inputs.value, ...change } }, { chosen: {} });
  }

  edit(label: string, change: Inputs): void {
    this.item.edit(label, { inputs: { ...this.inputs.value, ...change } }, { chosen: {} });
  }

  /** C says what kind of puzzle it is. A sheet and an entry are jobs on one, and stay so. */
  private describe(): void {
    const { item, search } = this;
    const work = item.work.value;
    // An earlier result stays on the screen of its own kind until the next is ready.
    const known = search.result.value ? this.summary.value : search.description.value;
    if (!known && search.status.value.is === "searching") return;
    const isPuzzle = !work.making && item.kind.peek() !== "words-entry";
    const rules = isPuzzle ? known?.rules : undefined;
    const kind = rules && (this.isPlayed.value ? PLAYING_KIND[rules.rule] : rules.kind);
    item.describe(nameOf(work, known?.title), kind);
  }
}
