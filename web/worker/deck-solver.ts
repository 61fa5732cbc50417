import type { StepReport } from "../api/deck-search.ts";
import type { DeckProgress } from "../api/deck-types.ts";
import { ParlourError } from "../api/problem.ts";
import type { Host } from "./host.ts";
import { Remote } from "./remote.ts";

export interface SolveOptions {
  /** The order to reach; by default the deck in order. */
  target?: string | undefined;
  /** Counted from the call. */
  seconds: number;
  signal?: AbortSignal | undefined;
  /** Called when the answer or the bound improves, and a few times a second besides. */
  onProgress?: ((progress: DeckProgress) => void) | undefined;
}

const MIB = 2 ** 20;
export const DEFAULT_MEMORY_MIB = 1024;
export const MAX_WORKERS = 8;

/** Each worker holds its own tables, so one with less than this does more harm than good. */
const LEAST_MIB_A_WORKER = 48;

const PROGRESS_SECONDS = 0.2;

/** About the most that `setTimeout` can count. It also keeps the search's budget of work finite. */
const MAX_SECONDS = 2_000_000;

/** Solves decks, one at a time, on a team of workers that it keeps from one deck to the next. */
export class DeckSolver {
  private readonly host: Host;
  private readonly memoryMiB: number;
  private workers: Remote<"deckSearch">[] = [];
  private stopCurrent: (() => void) | undefined;

  constructor(host: Host, { memoryMiB }: { memoryMiB?: number | undefined } = {}) {
    this.host = host;
    this.memoryMiB = memoryMiB ?? DEFAULT_MEMORY_MIB;
  }

  /**
   * Gives the best answer found by the time there is a proof, the time is up or the signal aborts.
   * Solving the last deck again carries on from there. A solve still running is stopped first.
   */
  solve(deck: string, options: SolveOptions): Promise<DeckProgress> {
    const { signal } = options;
    this.stopCurrent?.();
    const run = new Run(deck, options);
    // The deadline is kept here, so it holds however slow the workers are.
    return new Promise<DeckProgress>((resolve, reject) => {
      const end = (): void => {
        run.over = true;
        clearTimeout(timer);
        signal?.removeEventListener("abort", stop);
      };
      const stop = (): void => {
        end();
        resolve(run.progress());
      };
      const timer = setTimeout(stop, run.secondsLeft() * 1000);
      this.stopCurrent = stop;
      signal?.addEventListener("abort", stop);
      if (signal?.aborted) return stop();
      this.lead(run, deck, options.target ?? "").then(stop, (error: unknown) => {
        end();
        reject(error);
      });
    });
  }

  /** Stops any solve, and frees the workers and their memory. A later solve starts new ones. */
  close(): void {
    this.stopCurrent?.();
    for (const worker of this.workers) worker.close();
  }

  private team(): Remote<"deckSearch">[] {
    if (this.workers.length > 0 && !this.workers.some(({ closed }) => closed)) return this.workers;
    for (const worker of this.workers) worker.close();
    const affordable = Math.floor(this.memoryMiB / LEAST_MIB_A_WORKER);
    const workers = Math.max(1, Math.min(this.host.cores, MAX_WORKERS, affordable));
    const memoryBytes = Math.floor((this.memoryMiB * MIB) / workers);
    this.workers = Array.from(
      { length: workers },
      (_, worker) => new Remote(this.host, "deckSearch", { worker, workers, memoryBytes }),
    );
    return this.workers;
  }

  /** Passes notes round the team. Every call goes to all workers at once, which keeps them in step. */
  private async lead(run: Run, deck: string, target: string): Promise<void> {
    const team = this.team();
    try {
      await Promise.all(team.map((worker) => worker.call("begin", deck, target)));
      let reports: StepReport[] = [];
      while (!run.over) {
        const secondsLeft = run.secondsLeft();
        const notesFor = (index: number) => reports.flatMap(({ parcels }) => parcels[index] ?? []);
        reports = await Promise.all(
          team.map((worker, index) =>
            worker.call("step", { parcels: notesFor(index), secondsLeft }),
          ),
        );
        if (!run.over) run.hear(reports);
        if (reports.every(({ parcels }) => parcels.length === 0)) return;
      }
    } catch (error) {
      // All workers refuse a deck alike, but a fault or a lack of memory may strike only one.
      const refused = error instanceof ParlourError && error.problem.code !== "out-of-memory";
      if (!refused) for (const worker of team) worker.close(error);
      throw error;
    }
  }
}

/** The state of one call to `solve`. */
class Run {
  over = false;
  private readonly start = performance.now();
  private readonly options: SolveOptions;
  private latest: DeckProgress;

  constructor(deck: string, options: SolveOptions) {
    this.options = options;
    this.latest = { deck, moves: null, answer: null, optimal: false, lowerBound: 0, seconds: 0 };
  }

  progress(): DeckProgress {
    return { ...this.latest, seconds: (performance.now() - this.start) / 1000 };
  }

  secondsLeft(): number {
    return Math.max(0, Math.min(this.options.seconds, MAX_SECONDS) - this.progress().seconds);
  }

  hear(reports: StepReport[]): void {
    const now = this.progress();
    for (const { answer, lowerBound } of reports) {
      now.lowerBound = lowerBound;
      if (answer === "" || answer.length >= (now.answer?.length ?? Infinity)) continue;
      now.answer = answer;
      now.moves = answer.replace(/\d+$/, "");
    }
    now.optimal = now.moves?.length === now.lowerBound;
    const { answer, lowerBound, seconds } = this.latest;
    const isNews = now.answer !== answer || now.lowerBound !== lowerBound;
    if (!isNews && now.seconds - seconds < PROGRESS_SECONDS) return;
    this.latest = now;
    this.options.onProgress?.(now);
  }
}
