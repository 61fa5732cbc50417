import { batch, computed, effect, untracked } from "@preact/signals";
import type { InputFile } from "../../api/input-types.ts";
import type { Item } from "../items/item.ts";
import type { Model, Shell } from "../kinds/kind.ts";
import { Ledger } from "./solving/ledger.ts";
import { suitableMemoryMiB } from "./solving/limits.ts";
import { Reader } from "./solving/reader.ts";
import { type DeckInputs, type DecksRead, hasSameInputs, type Task } from "./solving/reading.ts";
import { type Limits, Searcher } from "./solving/searcher.ts";
import { isUnfinished } from "./solving/standing.ts";
import {
  AT_THE_TOP,
  type DeckContents,
  type DeckPlace,
  type DeckWork,
  type Goal,
  NO_GOAL,
  nameOf,
} from "./work.ts";

/** A goal is read once the typing pauses, so that half a word is not called a mistake. */
const TYPING_PAUSE_MS = 400;

/** An item's decks, what they read as, and the search for their answers. */
export class DeckModel implements Model {
  readonly item: Item<DeckContents>;
  readonly shell: Shell;
  readonly findings = new Ledger((findings) => this.item.record(findings));
  readonly searcher: Searcher;
  readonly reader: Reader;
  private readonly effects: (() => void)[];
  /** Those that the reader was last given. */
  private inputs: DeckInputs | undefined;

  readonly selected = computed(() => {
    const count = this.reader.reading.value?.entries.length ?? 1;
    return Math.min(this.item.place.value.selected, count - 1);
  });
  readonly entry = computed(() => this.reader.reading.value?.entries[this.selected.value]);

  /** As it was last read, with its defaults. */
  readonly goal = computed(() => this.reader.reading.value?.goal ?? this.item.work.value.goal);

  constructor(item: Item<DeckContents>, shell: Shell) {
    this.item = item;
    this.shell = shell;
    this.reader = new Reader(shell.runtime);
    this.searcher = new Searcher(shell.runtime, this.findings, () => this.limits());
    // If the last search took so much memory that the tab was ended, the next must wait to be asked.
    if (this.limits().memoryMiB > suitableMemoryMiB()) item.choose({ isStopped: true });
    this.effects = [
      effect(() => {
        const saved = item.results.value;
        untracked(() => this.findings.absorb(saved));
      }),
      effect(() => {
        const work = item.work.value;
        item.describe(nameOf(work));
        if (!this.inputs || !hasSameInputs(work, this.inputs)) untracked(() => this.read());
      }),
    ];
  }

  close(): void {
    for (const end of this.effects) end();
    this.reader.close();
    this.searcher.close();
    this.findings.publish();
  }

  limits(): Limits {
    const { seconds, memoryMiB = suitableMemoryMiB() } = this.item.settings.value;
    return { seconds, memoryMiB };
  }

  /** Puts other decks or answers in the item, and starts again from the top. */
  replace(
    label: string,
    change: Partial<DeckWork>,
    place?: Partial<DeckPlace>,
    kind?: string,
  ): void {
    this.resume(() =>
      this.item.change(
        label,
        { firstMoves: {}, detours: {}, ...change },
        { ...AT_THE_TOP, ...place },
        kind,
      ),
    );
  }

  /** With no `file`, the one at `index` was emptied. */
  editFile(index: number, file: InputFile | undefined): void {
    const files = this.item.work.value.files.toSpliced(index, 1, ...(file ? [file] : []));
    this.resume(() => {
      this.item.edit("Edit the deck", { files });
      this.read({ isEdit: true });
    });
  }

  typeGoal(change: Partial<Goal>): void {
    this.resume(() => {
      this.item.edit("Edit the goal", this.withGoal(change));
      this.read({ afterMs: TYPING_PAUSE_MS });
    });
  }

  setGoal(change: Partial<Goal>): void {
    this.resume(() => this.item.change("Change the goal", this.withGoal(change)));
  }

  clearGoal(): void {
    this.setGoal({ ...NO_GOAL, deal: undefined });
  }

  seekNearest(): void {
    this.resume(() => this.item.change("Find the nearest order", { wantsNearest: true }));
  }

  /** Seeks an answer that starts with these moves. With none, goes back to the deck itself. */
  solveFrom(first?: string): void {
    const deck = this.entry.value?.task?.puzzle.deck ?? "";
    const { firstMoves: { [deck]: _, ...others } = {}, detours } = this.item.work.value;
    const { [deck]: __, ...otherDetours } = detours;
    const change = first
      ? { firstMoves: { ...others, [deck]: first } }
      : { firstMoves: others, detours: otherDetours };
    const label = first ? "Solve from here" : "Solve from the start";
    this.resume(() => this.item.change(label, change, { follows: "answer", watched: undefined }));
  }

  select(selected: number): void {
    this.item.move({ selected, ownStep: undefined });
  }

  /** What the user has spent time on is worth keeping, even if it came as a sample or a link. */
  searchLonger(task: Task): void {
    this.item.keep();
    this.searcher.prefer(task);
  }

  stop(): void {
    this.item.choose({ isStopped: true });
    this.searcher.stop();
  }

  solveTheRest(): void {
    this.resume(() => this.search((task) => isUnfinished(task, this.findings.of(task.key))));
  }

  /** Something new to solve calls off an earlier Stop. */
  private resume(action: () => void): void {
    batch(() => {
      this.item.choose({ isStopped: false });
      action();
    });
  }

  private withGoal(change: Partial<Goal>): Partial<DeckWork> {
    return { goal: { ...this.item.work.value.goal, ...change } };
  }

  private read({ afterMs = 0, isEdit = false } = {}): void {
    this.inputs = this.item.work.value;
    this.reader.read(this.inputs, afterMs, (former) => {
      if (isEdit && former) this.carryOver(former);
      this.settleKind();
      this.searchWhatIsDue();
    });
  }

  /** After an edit the same deck stays selected, and a corrected deck keeps the user's moves. */
  private carryOver(former: DecksRead): void {
    const { item } = this;
    const entries = this.reader.reading.value?.entries ?? [];
    const before = former.entries[item.place.value.selected]?.task?.puzzle.deck;
    if (before === undefined) return;
    if (entries.length !== former.entries.length) {
      const selected = entries.findIndex(({ task }) => task?.puzzle.deck === before);
      if (selected >= 0) item.move({ selected });
      return;
    }
    const after = this.entry.value?.task?.puzzle.deck;
    const { ownMoves } = item.work.value;
    const moves = ownMoves[before];
    if (after && moves) item.complete({ ownMoves: { ...ownMoves, [after]: moves } });
  }

  /** One pack of real cards is a routine, and several decks are not. */
  private settleKind(): void {
    const { kind, name } = this.item.state.value;
    const { isLonePack, entries = [] } = this.reader.reading.value ?? {};
    if (kind === "decks" && isLonePack) this.item.describe(name, "routine");
    if (kind === "routine" && entries.length > 1) this.item.describe(name, "decks");
  }

  private searchWhatIsDue(): void {
    const { isStopped } = this.item.settings.value;
    const isDue = (task: Task) =>
      task.goalCards > 0 && !task.misfit && !task.obstacle && !this.findings.of(task.key).isSettled;
    this.search((task) => !isStopped && isDue(task));
    const detour = this.entry.value?.detour;
    if (detour && isDue(detour)) this.searcher.prefer(detour);
    this.findings.publish();
  }

  private search(isWanted: (task: Task) => boolean): void {
    const { entries = [] } = this.reader.reading.value ?? {};
    const isJudging = this.item.kind.value === "deck-entry";
    const tasks = isJudging ? [] : entries.flatMap(({ task }) => task ?? []);
    const detours = entries.flatMap(({ detour }) => detour ?? []);
    const shown = new Set([...tasks, ...detours].map(({ key }) => key));
    this.findings.trim(shown);
    this.searcher.follow(tasks.filter(isWanted), shown);
  }
}
