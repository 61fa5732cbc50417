import type { DeckProgress } from "../../api/deck-types.ts";
import type { InputFile } from "../../api/input-types.ts";
import type { Problem } from "../../api/problem.ts";
import { DeckSolver } from "../../worker/deck-solver.ts";
import type { DeckLink } from "../link.ts";
import { randomSeed } from "../shared/numbers.ts";
import type { Runtime } from "../shared/runtime.ts";
import { asProblem, type Refusal, textFile } from "../shared/source.ts";
import { Store } from "../shared/store.ts";
import { type Entry, freshEntry, isWaiting, withProgress } from "./entry.ts";
import { IN_ORDER, readFiles, readLink, readTarget, replay, type Target } from "./puzzle.ts";

export interface Search {
  index: number;
  seconds: number;
  /** By `performance.now()`. */
  startedAt: number;
}

interface State extends Target {
  /** Whether new input is being read. */
  loading: boolean;
  file: InputFile | undefined;
  refusal: Refusal | undefined;
  warnings: Problem[];
  entries: Entry[];
  selected: number;
  targetRefusal: Refusal | undefined;
  /** The time allowed for each deck. */
  seconds: number;
  search: Search | undefined;
  /** Counts the puzzles set, so that the player can start afresh with each. */
  round: number;
}

const MAX_MEMORY_MIB = 1024;

/** A quarter of the device's memory, where the browser says how much that is. */
function memoryBudgetMiB(): number {
  const { deviceMemory: gibibytes = Infinity } = navigator as { deviceMemory?: number };
  return Math.min(MAX_MEMORY_MIB, (gibibytes * 1024) / 4);
}

/** The decks in use and the search for their answers, one deck at a time. */
export class DeckModel extends Store<State> {
  readonly runtime: Runtime;
  /** Called when the puzzle changes by any means but a link. */
  private readonly onOwnInput: () => void;
  private solver: DeckSolver | undefined;
  private stopper = new AbortController();
  /** Settles when the solver is free. */
  private solving: Promise<void> = Promise.resolve();
  private latestRequest = 0;

  constructor(runtime: Runtime, onOwnInput: () => void) {
    super({
      loading: false,
      file: undefined,
      refusal: undefined,
      warnings: [],
      entries: [],
      selected: 0,
      ...IN_ORDER,
      targetRefusal: undefined,
      seconds: 10,
      search: undefined,
      round: 0,
    });
    this.runtime = runtime;
    this.onOwnInput = onOwnInput;
  }

  /** The target stays as it is if it has as many cards as a new deck. */
  open(files: InputFile[], { keepTarget = true } = {}): void {
    this.onOwnInput();
    this.request(async (isLatest) => {
      const read = await readFiles(this.runtime, files);
      if (!isLatest()) return;
      if ("problems" in read) return this.update({ refusal: read });
      const { target } = this.state;
      const fits = keepTarget && read.entries.some(({ deck }) => deck?.length === target.length);
      this.start({ ...read, ...(!fits && IN_ORDER) });
    });
  }

  openLink(link: DeckLink): void {
    this.request(async (isLatest) => {
      const read = await readLink(this.runtime, link);
      if (!isLatest()) return;
      if ("problems" in read) this.update({ refusal: read });
      else this.start(read);
    });
  }

  /** Without `moves`, the deck is uniformly random. */
  scramble(size: number, moves?: number): void {
    this.request(async (isLatest) => {
      const decks = await this.runtime.use("deckTools", (tools) =>
        tools.call("scramble", size, { moves, count: 1, seed: randomSeed() }),
      );
      const file = textFile("Scrambled deck", decks.join("\n"));
      if (isLatest()) this.open([file], { keepTarget: false });
    });
  }

  /** With no file, the target is the deck in order. */
  setTarget(file?: InputFile): void {
    this.onOwnInput();
    this.request(async (isLatest) => {
      const { entries, selected } = this.state;
      const deck = entries[selected]?.deck ?? entries.find((entry) => entry.deck)?.deck ?? "";
      const read = file ? await readTarget(this.runtime, file, deck) : IN_ORDER;
      if (!isLatest()) return;
      if ("problems" in read) return this.update({ targetRefusal: read });
      const reset = (entry: Entry) =>
        entry.deck ? freshEntry({ line: entry.line, deck: entry.deck, problem: null }) : entry;
      this.start({ ...read, entries: entries.map(reset), selected });
    });
  }

  dismissRefusals(): void {
    this.update({ refusal: undefined, targetRefusal: undefined });
  }

  select(selected: number): void {
    this.update({ selected });
  }

  setSeconds(seconds: number): void {
    this.update({ seconds });
  }

  stop(): void {
    this.stopper.abort();
  }

  searchWaiting(): void {
    this.search(this.state.entries.flatMap((entry, index) => (isWaiting(entry) ? [index] : [])));
  }

  search(indexes: number[]): void {
    this.stop();
    this.stopper = new AbortController();
    const { signal } = this.stopper;
    const { round } = this.state;
    const remaining = [...indexes];
    this.solving = this.solving
      .then(async () => {
        for (; remaining[0] !== undefined && !signal.aborted; remaining.shift()) {
          await this.solve(remaining[0], round, signal);
        }
      })
      .catch((error) => {
        if (round === this.state.round) this.runtime.report(error, () => this.search(remaining));
      })
      .finally(() => {
        this.update({ search: undefined });
        // The workers' tables can take a gibibyte, so they stay only while they may be wanted.
        const settled = this.state.entries.every((entry) => entry.optimal || entry.problem);
        if (settled) this.solver?.close();
      });
  }

  private async solve(index: number, round: number, signal: AbortSignal): Promise<void> {
    const { target, seconds, entries } = this.state;
    const before = entries[index];
    if (!before?.deck) return;
    const { deck } = before;
    const change = (make: (entry: Entry) => Entry) => {
      const { entries } = this.state;
      if (round !== this.state.round) return;
      this.update({ entries: entries.with(index, make(entries[index] as Entry)) });
    };

    this.update({ search: { index, seconds, startedAt: performance.now() } });
    try {
      const obstacle = await this.runtime.use("deckTools", (tools) =>
        tools.call("obstacle", deck, target),
      );
      let moves = before.moves;
      if (obstacle) {
        change((entry) => ({ ...entry, problem: obstacle.problem, offending: obstacle.places }));
      } else {
        this.solver ??= new DeckSolver(await this.runtime.host(), { memoryMiB: memoryBudgetMiB() });
        const onProgress = (progress: DeckProgress) =>
          change((entry) => withProgress(entry, progress, before.seconds));
        const last = await this.solver.solve(deck, { target, seconds, signal, onProgress });
        onProgress(last);
        moves ??= last.moves;
      }
      const inPlace = (await replay(this.runtime, deck, moves ?? "", target)).inPlace.at(-1) ?? 0;
      change((entry) => ({ ...entry, inPlace, searched: true }));
    } catch (error) {
      const problem = asProblem(error);
      // Memory may be free next time, whereas a target of another size will never fit.
      if (problem.code === "out-of-memory") throw error;
      change((entry) => ({ ...entry, problem }));
    }
  }

  private start(puzzle: Partial<State>): void {
    const round = this.state.round + 1;
    const fresh = { selected: 0, refusal: undefined, targetRefusal: undefined, search: undefined };
    this.update({ ...fresh, round, ...puzzle });
    this.searchWaiting();
  }

  /** Runs a task that a later one may overtake. */
  private request(task: (isLatest: () => boolean) => Promise<void>): void {
    this.runtime.clearFaults();
    this.runtime.attempt(() => {
      const request = ++this.latestRequest;
      const isLatest = () => request === this.latestRequest;
      this.update({ loading: true });
      return task(isLatest).finally(() => isLatest() && this.update({ loading: false }));
    });
  }
}
