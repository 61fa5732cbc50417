import { computed } from "@preact/signals";
import type { InputFile } from "../../api/input-types.ts";
import { randomSeed } from "../../api/seed.ts";
import { Part } from "../items/part.ts";
import type { Arrival, Puzzle, Shell } from "../items/puzzle.ts";
import { carryOverEdit, takeArrivingMoves } from "./carry-over.ts";
import { readLink, type Setting } from "./link.ts";
import { filesOfKind, withFiles, withScramble, withSetting } from "./opening.ts";
import { Findings } from "./solving/findings.ts";
import { suitableMemoryMiB } from "./solving/limits.ts";
import { Reader } from "./solving/reader.ts";
import type { Task } from "./solving/reading.ts";
import { type Limits, Searcher } from "./solving/searcher.ts";
import { isUnfinished } from "./solving/standing.ts";
import {
  AT_THE_TOP,
  type DeckPlace,
  type DeckWork,
  FIRST_PLACE,
  type Goal,
  LASTING,
  NO_WORK,
  type Origin,
} from "./work.ts";

/** A goal is read once the typing pauses, so that half a word is not called a mistake. */
const TYPING_PAUSE_MS = 400;

/** The deck screen's work, what it reads as, and the search for its answers. */
export class DeckModel implements Puzzle {
  readonly shell: Shell;
  readonly part = new Part<DeckWork, DeckPlace>(NO_WORK, FIRST_PLACE, LASTING);
  readonly findings = new Findings((findings) => this.part.update({ findings }));
  readonly searcher: Searcher;
  readonly reader: Reader;

  readonly selected = computed(() => {
    const count = this.reader.reading.value?.entries.length ?? 1;
    return Math.min(this.part.place.value.selected, count - 1);
  });
  readonly entry = computed(() => this.reader.reading.value?.entries[this.selected.value]);
  readonly problems = computed(
    () =>
      this.reader.refusal.value?.problems ??
      (this.reader.reading.value?.entries ?? []).flatMap(({ problem }) => problem ?? []),
  );

  constructor(shell: Shell) {
    this.shell = shell;
    this.reader = new Reader(shell.runtime, this.findings);
    this.searcher = new Searcher(shell.runtime, this.findings, () => this.limits());
  }

  limits(): Limits {
    const { seconds, memoryMiB = suitableMemoryMiB() } = this.part.work.value;
    return { seconds, memoryMiB };
  }

  resume(): void {
    this.findings.restore(this.part.work.value.findings);
    // If the last search took so much memory that the tab was ended, the next must wait to be asked.
    const isGreedy = this.limits().memoryMiB > suitableMemoryMiB();
    if (isGreedy && !this.reader.reading.value) this.part.update({ isStopped: true });
    this.read();
  }

  open(arrivals: Arrival[]): void {
    const [answers, ...surplus] = filesOfKind(arrivals, "answers");
    for (const { name } of surplus) {
      this.shell.complain(`${name} was left out: ${answers?.name} also holds answers.`);
    }
    const files = { decks: filesOfKind(arrivals, "deck"), answers };
    this.replace(
      `Open ${arrivals.map(({ file }) => file.name).join(", ")}`,
      withFiles(this.part.work.value, this.reader.reading.value, files),
    );
  }

  openLink(fields: URLSearchParams): void {
    this.openSetting("Deck from a link", "link", readLink(fields));
  }

  openSetting(name: string, from: Origin, setting: Setting): void {
    const label = from === "link" ? "Open a link" : `Open ${name}`;
    const follows = setting.ownMoves ? "own" : "answer";
    this.replace(label, withSetting(name, from, setting), { follows });
  }

  /** Without `moves`, the deck is uniformly random. */
  scramble(size: number, moves?: number): void {
    const { runtime } = this.shell;
    runtime.attempt(async () => {
      const decks = await runtime.use("deckTools", (tools) =>
        tools.call("scramble", size, { moves, count: 1, seed: randomSeed() }),
      );
      // The form stays open, to deal again.
      const drawer = this.part.place.value.drawer === "scramble" ? "scramble" : "none";
      this.replace("Scramble", withScramble(this.part.work.value, decks.join("\n")), { drawer });
    });
  }

  /** With no `file`, the one at `index` was emptied. */
  editFile(index: number, file: InputFile | undefined): void {
    const files = this.part.work.value.files.toSpliced(index, 1, ...(file ? [file] : []));
    const change = { files, filesFrom: "user", linkedMoves: undefined, isStopped: false } as const;
    this.part.edit("Edit the deck", change);
    this.read({ isEdit: true });
  }

  /** Unlike opening a file, this is part of setting up a puzzle, so the goal stays. */
  chooseDeck(file: InputFile): void {
    this.replace(`Choose ${file.name}`, {
      files: [file],
      filesFrom: "user",
      answersFile: undefined,
    });
  }

  editAnswers(answersFile: InputFile | undefined): void {
    this.part.edit("Edit the answers", { answersFile });
    this.read();
  }

  stopJudging(): void {
    this.replace(
      "Close the answers",
      { answersFile: undefined },
      { selected: this.selected.value },
    );
  }

  typeGoal(change: Partial<Goal>): void {
    this.part.edit("Edit the goal", this.withGoal(change));
    this.read({ afterMs: TYPING_PAUSE_MS });
  }

  setGoal(change: Partial<Goal>): void {
    this.part.replace("Change the goal", this.withGoal(change));
    this.read();
  }

  /** Solves `deck` in place of the selected one, whose file stays as it is. With none, goes back. */
  takeDetour(deck?: string): void {
    const from = this.entry.value?.task?.puzzle.deck ?? "";
    const { [from]: _, ...others } = this.part.work.value.detours;
    const detours = deck === undefined || deck === from ? others : { ...others, [from]: deck };
    this.part.replace(
      deck ? "Solve from here" : "Back to the deck",
      { detours },
      { follows: "answer" },
    );
    this.read();
  }

  select(selected: number): void {
    this.part.move({ selected, ownStep: undefined });
  }

  stop(): void {
    this.part.update({ isStopped: true });
    this.searcher.stop();
  }

  solveTheRest(): void {
    this.part.update({ isStopped: false });
    this.search((task) => isUnfinished(task, this.findings.of(task.key)));
  }

  private withGoal(change: Partial<Goal>): Partial<DeckWork> {
    const goal = { ...this.part.work.value.goal, ...change };
    return {
      goal,
      goalFrom: "user",
      goalAside: undefined,
      linkedMoves: undefined,
      isStopped: false,
    };
  }

  private replace(label: string, change: Partial<DeckWork>, place?: Partial<DeckPlace>): void {
    const fresh = {
      detours: {},
      linkedMoves: undefined,
      arrivingMoves: undefined,
      isStopped: false,
    };
    this.part.replace(label, { ...fresh, ...change }, { ...AT_THE_TOP, ...place });
    this.read();
  }

  private read({ afterMs = 0, isEdit = false } = {}): void {
    this.reader.read(this.part.work.value, afterMs, (former) => {
      if (isEdit && former) carryOverEdit(this, former);
      takeArrivingMoves(this);
      this.searchWhatIsDue();
    });
  }

  private searchWhatIsDue(): void {
    const { isStopped } = this.part.work.value;
    const isDue = (task: Task) =>
      !task.misfit && !task.obstacle && !this.findings.of(task.key).isSettled;
    this.search((task) => !isStopped && isDue(task));
    const detour = this.entry.value?.detour;
    if (detour && isDue(detour)) this.searcher.prefer(detour);
    this.findings.publish();
  }

  private search(isWanted: (task: Task) => boolean): void {
    const { entries = [], judgement } = this.reader.reading.value ?? {};
    const tasks = judgement ? [] : entries.flatMap(({ task }) => task ?? []);
    const detours = entries.flatMap(({ detour }) => detour ?? []);
    const shown = new Set([...tasks, ...detours].map(({ key }) => key));
    this.findings.trim(shown);
    this.searcher.follow(tasks.filter(isWanted), shown);
  }
}
