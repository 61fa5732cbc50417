import type { DeckProgress, Replay } from "../../api/deck-types.ts";
import type { InputFile } from "../../api/input-types.ts";
import type { Problem } from "../../api/problem.ts";
import { DeckSolver } from "../../worker/deck-solver.ts";
import type { DeckLink } from "../link.ts";
import { randomSeed } from "../shared/numbers.ts";
import type { Runtime } from "../shared/runtime.ts";
import { asProblem, type Refusal, textFile } from "../shared/source.ts";
import { Store } from "../shared/store.ts";
import { type Entry, freshEntry, isWaiting, withProgress } from "./entry.ts";

export interface Search {
  index: number;
  seconds: number;
  /** By `performance.now()`. */
  startedAt: number;
}

interface State {
  /** Whether new input is being read. */
  loading: boolean;
  file: InputFile | undefined;
  refusal: Refusal | undefined;
  warnings: Problem[];
  entries: Entry[];
  selected: number;
  /** The order to reach; empty for the deck in order. */
  target: string;
  /** The target as it was given. */
  targetFile: InputFile | undefined;
  targetRefusal: Refusal | undefined;
  /** The time allowed for each deck. */
  seconds: number;
  search: Search | undefined;
  /** Counts the puzzles set, so that the player can start afresh with each. */
  round: number;
}

export const TARGET = "Target order";
const IN_ORDER = { target: "", targetFile: undefined };
const LINKED = "Deck from a link";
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
      target: "",
      targetFile: undefined,
      targetRefusal: undefined,
      seconds: 10,
      search: undefined,
      round: 0,
    });
    this.runtime = runtime;
    this.onOwnInput = onOwnInput;
  }

  /** The target stays as it is if it has as many cards as the new deck. */
  open(file: InputFile, { keepTarget = true } = {}): void {
    this.onOwnInput();
    this.request(async (isLatest) => {
      const read = await this.read(file);
      if (!isLatest()) return;
      if ("problems" in read) return this.update({ refusal: read });
      const { target } = this.state;
      const fits = keepTarget && read.entries.some(({ deck }) => deck?.length === target.length);
      this.setPuzzle({ ...read, file, refusal: undefined, ...(!fits && IN_ORDER) });
      this.searchWaiting();
    });
  }

  /** A link's answer is believed once it has been replayed; that it is shortest, never. */
  openLink(link: DeckLink): void {
    this.request(async (isLatest) => {
      const file = textFile(LINKED, link.deck);
      const replay = await this.replay(link.deck, link.moves ?? "", link.target).catch(asProblem);
      if (!isLatest()) return;
      if ("cause" in replay) {
        return this.update({ refusal: { file, problems: [{ ...replay, file: LINKED }] } });
      }
      const { moves, decks, inPlace } = replay;
      const entry = freshEntry({ line: 1, deck: decks[0] ?? "", problem: null });
      const solved = decks.at(-1) === replay.target;
      const answer = { moves, answer: `${moves}${moves.length}`, inPlace: inPlace.at(-1) ?? 0 };
      const cause = "its moves do not solve it, so it was solved afresh";
      const unsolved = { code: "wrong-answer", file: LINKED, line: 0, column: 0, cause };
      this.setPuzzle({
        file,
        refusal: undefined,
        ...(link.target
          ? { target: replay.target, targetFile: textFile(TARGET, link.target) }
          : IN_ORDER),
        entries: [solved && link.moves ? { ...entry, ...answer, searched: true } : entry],
        warnings: solved || !link.moves ? [] : [unsolved],
      });
      this.searchWaiting();
    });
  }

  /** Without `moves`, the deck is uniformly random. */
  scramble(size: number, moves?: number): void {
    this.request(async (isLatest) => {
      const decks = await this.runtime.use("deckTools", (tools) =>
        tools.call("scramble", size, { moves, count: 1, seed: randomSeed() }),
      );
      if (isLatest())
        this.open(textFile("Scrambled deck", decks.join("\n")), { keepTarget: false });
    });
  }

  /** With no file, the target is the deck in order. */
  setTarget(file?: InputFile): void {
    this.onOwnInput();
    this.request(async (isLatest) => {
      const { entries, selected } = this.state;
      const deck = entries[selected]?.deck ?? entries.find((entry) => entry.deck)?.deck ?? "";
      const text = new TextDecoder().decode(file?.bytes);
      const replay = await this.replay(deck, "", text).catch(asProblem);
      if (!isLatest()) return;
      if ("cause" in replay) {
        const problems = [{ ...replay, file: TARGET, line: replay.column > 0 ? 1 : 0 }];
        return this.update({ targetRefusal: file && { file, problems } });
      }
      const reset = ({ line, deck }: Entry, index: number) =>
        deck ? freshEntry({ line, deck, problem: null }) : (entries[index] as Entry);
      this.setPuzzle({
        target: text && replay.target,
        targetFile: file,
        entries: entries.map(reset),
        selected,
      });
      this.searchWaiting();
    });
  }

  replay(deck: string, moves: string, target: string): Promise<Replay> {
    return this.runtime.use("deckTools", (tools) => tools.call("replay", deck, moves, target));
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
        if (this.state.entries.every((entry) => entry.optimal || entry.problem))
          this.solver?.close();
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
      const inPlace = (await this.replay(deck, moves ?? "", target)).inPlace.at(-1) ?? 0;
      change((entry) => ({ ...entry, inPlace, searched: true }));
    } catch (error) {
      const problem = asProblem(error);
      // Memory may be free next time, whereas a target of another size will never fit.
      if (problem.code === "out-of-memory") throw error;
      change((entry) => ({ ...entry, problem }));
    }
  }

  /** A file is refused only when it has no deck at all. */
  private async read(file: InputFile): Promise<Pick<State, "entries" | "warnings"> | Refusal> {
    const read = await this.runtime
      .use("deckTools", (tools) => tools.call("read", file))
      .catch(asProblem);
    if ("cause" in read) return { file, problems: [read] };
    const problems = read.entries.flatMap(({ problem }) => problem ?? []);
    if (problems.length === read.entries.length) return { file, problems };
    return { entries: read.entries.map(freshEntry), warnings: read.warnings };
  }

  private setPuzzle(puzzle: Partial<State>): void {
    this.stop();
    const round = this.state.round + 1;
    this.update({ selected: 0, targetRefusal: undefined, search: undefined, round, ...puzzle });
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
