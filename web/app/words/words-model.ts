import { computed, effect, untracked } from "@preact/signals";
import type { InputFile } from "../../api/input-types.ts";
import { randomSeed } from "../../api/seed.ts";
import { Part } from "../items/part.ts";
import type { Arrival, Puzzle, Shell } from "../items/puzzle.ts";
import { MakerModel } from "../kinds/sheet/maker-model.ts";
import { listed } from "../shared/format.ts";
import { exactFile } from "../shared/source.ts";
import { type BuiltInList, LIST_NAMES } from "./inputs/built-in-lists.ts";
import { readLink } from "./link.ts";
import { Search } from "./search.ts";
import {
  changed,
  IN_NEW_GAME,
  type Inputs,
  isAwaitingGames,
  loanOf,
  NO_WORK,
  type Options,
  ownInputs,
  type Place,
  START,
  type Work,
  withGames,
} from "./work.ts";

export interface Roll {
  count: number;
  side: 4 | 5;
  seed?: number;
}

/** Each thing that the user can do to the word puzzle. The search follows the inputs by itself. */
export class WordsModel implements Puzzle {
  readonly part = new Part(NO_WORK, START);
  readonly inputs = computed(() => this.part.work.value.inputs);
  readonly shell: Shell;
  readonly search: Search;
  readonly maker: MakerModel;
  readonly problems = computed(() => {
    const refusal = this.search.refusal.value;
    return refusal ? [refusal.problem] : [];
  });
  /** Of the present inputs, so absent while the result on show is out of date. */
  readonly summary = computed(() => {
    const result = this.search.result.value;
    return result?.inputs === this.inputs.value ? result.job.summary : undefined;
  });

  constructor(shell: Shell) {
    this.shell = shell;
    this.search = new Search(shell.runtime);
    this.maker = new MakerModel(this.part, shell.runtime);
    effect(() => {
      const inputs = this.inputs.value;
      untracked(() => this.search.start(inputs));
    });
  }

  resume(): void {}

  open(arrivals: Arrival[]): void {
    const games = this.firstOf(arrivals, ["games", "puzzle"], "grids");
    const words = this.firstOf(arrivals, ["words"], "words");
    const results = this.firstOf(arrivals, ["results"], "results");
    const names = [games, words, results].flatMap((file) => file?.name ?? []);
    const label = `Open ${listed(names)}`;
    let work = this.part.work.value;
    // An entry may come before its games, but is not judged against the next ones too.
    const resultsFile = results ?? (!games || isAwaitingGames(work) ? work.resultsFile : undefined);
    if (games) work = withGames(work, games);
    if (words) work = { ...work, ...changed(work, { ...asList(words, work), split: undefined }) };
    const place: Partial<Place> = games ? START : { ...IN_NEW_GAME, drawer: "none" };
    this.part.replace(label, { ...work, resultsFile }, results ? START : place);
  }

  openLink(fields: URLSearchParams): void {
    const { work, place } = readLink(fields);
    this.borrow("a link", work, place);
  }

  /** Opens a puzzle whose list and rules are to last no longer than its grids. */
  borrow(from: string, work: Partial<Work>, place?: Partial<Place>): void {
    const loan = loanOf(from, work.inputs ?? {});
    this.part.replace(`Open ${from}`, { ...NO_WORK, ...work, loan }, { ...START, ...place });
  }

  returnLoan(): void {
    const work = this.part.work.value;
    this.part.replace("Go back to the usual rules", { inputs: ownInputs(work), loan: undefined });
  }

  editGames(games: InputFile | undefined): void {
    const work = this.part.work.value;
    // The size of typed data was no choice of the user's, and typing may well change it.
    const size = work.inputs.games?.form === "exact" ? undefined : work.inputs.size;
    const emptied = !games && { isListChosen: false, gridsOnly: undefined, size: undefined };
    // An editor that was open only for want of a grid must not close on the first one typed.
    const { drawer = "games" } = this.part.place.value;
    const change = changed(work, { games, size, ...emptied });
    this.part.edit("Edit the grids", change, { chosen: {}, drawer });
  }

  editWords(words: InputFile | undefined): void {
    const work = this.part.work.value;
    this.part.edit("Edit the word list", changed(work, asList(words, work)), { chosen: {} });
  }

  /** With none, the user's own list is used again. */
  useBuiltIn(builtIn: BuiltInList | undefined): void {
    const label = `Use the list “${builtIn ? LIST_NAMES[builtIn] : this.inputs.value.words?.name}”`;
    this.change(label, { builtIn, isListChosen: Boolean(this.inputs.value.games) });
  }

  change(label: string, change: Inputs): void {
    this.part.replace(label, changed(this.part.work.value, change), { chosen: {} });
  }

  stopJudging(): void {
    this.part.replace("Stop judging", { resultsFile: undefined }, { chosen: {} });
  }

  /** `rules` are lent with the grids, as a sample's are. */
  roll({ count, side, seed = randomSeed() }: Roll, rules: Options = {}): void {
    const { runtime } = this.shell;
    runtime.attempt(async () => {
      const text = await runtime.use("wordTools", (tools) =>
        tools.call("roll", { count, seed, side }),
      );
      const games = exactFile(count > 1 ? "Rolled games" : "Rolled board", text);
      const size = { width: side, height: side };
      const work = withGames(this.part.work.value, games, { size, ...rules });
      const loan = loanOf("the rolled grid", { games, ...rules });
      const { drawer, hidesAnswers } = this.part.place.value;
      const place = {
        ...START,
        drawer: drawer === "roll" ? drawer : undefined,
        // Those who play one board unaided will want the next one so.
        hidesAnswers: hidesAnswers && rules.rule === "boggle",
      };
      this.part.replace("Roll", { ...work, loan }, place);
      this.shell.show("words");
    });
  }

  private firstOf(arrivals: Arrival[], kinds: Arrival["kind"][], contents: string) {
    const [first, ...others] = arrivals.filter(({ kind }) => kinds.includes(kind));
    for (const { file } of others) {
      this.shell.complain(`${file.name} was left out: ${first?.file.name} also holds ${contents}.`);
    }
    return first?.file;
  }
}

const asList = (words: InputFile | undefined, { inputs }: Work): Inputs => ({
  words,
  builtIn: undefined,
  isListChosen: Boolean(words && inputs.games),
});
