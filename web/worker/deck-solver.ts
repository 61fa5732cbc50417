import { DeckScout, type DeckStanding, type StepReport } from "../api/deck-search.ts";
import {
  DEFAULT_MEMORY_MIB,
  type DeckProgress,
  MAX_WORKERS,
  type SearchGoal,
} from "../api/deck-types.ts";
import type { Host } from "./host.ts";
import { Remote } from "./remote.ts";

export interface SolverOptions {
  /** For all the workers together. */
  memoryMiB?: number | undefined;
  /** The most threads to search on, up to MAX_WORKERS; by default, one for each core. */
  workers?: number | undefined;
}

export interface SolveOptions extends SearchGoal {
  /** Counted from the call. */
  seconds: number;
  signal?: AbortSignal | undefined;
  /** Called when the answer or the bound improves, and a few times a second besides. */
  onProgress?: ((progress: DeckProgress) => void) | undefined;
}

const MIB = 2 ** 20;

/** Each worker holds its own tables, so one with less than this does more harm than good. */
const LEAST_MIB_A_WORKER = 48;

const PROGRESS_SECONDS = 0.2;

/** A run of easy decks lets the thread's other events in after this long. */
const LONGEST_HOLD_MS = 50;

/** About the most that `setTimeout` can count. It also keeps the search's budget of work finite. */
const MAX_SECONDS = 2_000_000;

type Team = Remote<"deckSearch">[];

/**
 * Solves decks, one at a time: easy ones on the calling thread, and the rest on a team of workers
 * that it starts when first needed and keeps from one deck to the next.
 */
export class DeckSolver {
  private readonly host: Host;
  private readonly memoryMiB: number;
  private readonly fullTeamSize: number;
  private scout: DeckScout | undefined;
  private team: Team = [];
  private heldMs = 0;
  private stopCurrent: (() => void) | undefined;

  constructor(host: Host, { memoryMiB = DEFAULT_MEMORY_MIB, workers }: SolverOptions = {}) {
    this.host = host;
    this.memoryMiB = memoryMiB;
    const affordable = Math.floor(memoryMiB / LEAST_MIB_A_WORKER);
    this.fullTeamSize = Math.max(1, Math.min(workers ?? host.cores, MAX_WORKERS, affordable));
  }

  /**
   * Gives the best answer found by the time there is a proof, the time is up or the signal aborts.
   * However short the time, an easy deck is solved and an impossible one refused. Solving the last
   * deck again carries on from there. A solve still running is stopped first.
   */
  solve(deck: string, options: SolveOptions): Promise<DeckProgress> {
    const { signal } = options;
    this.stopCurrent?.();
    const run = new Run(deck, options);
    // The deadline is kept here, so it holds however slow the workers are.
    return new Promise<DeckProgress>((resolve, reject) => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const end = (): void => {
        run.over = true;
        clearTimeout(timer);
        signal?.removeEventListener("abort", stop);
      };
      const stop = (): void => {
        end();
        resolve(run.progress());
      };
      const search = async (): Promise<void> => {
        if (this.heldMs > LONGEST_HOLD_MS) await this.letEventsIn();
        if (run.over) return;
        const scout = this.glance(deck, options);
        run.hear(scout.standing());
        if (run.over || run.progress().optimal || run.secondsLeft() === 0) return;
        timer = setTimeout(stop, run.secondsLeft() * 1000);
        await this.lead(run, scout);
      };
      this.stopCurrent = stop;
      signal?.addEventListener("abort", stop);
      if (signal?.aborted) return stop();
      search().then(stop, (error: unknown) => {
        end();
        reject(error);
      });
    });
  }

  /** Stops any solve, and frees the workers and their memory. A later solve starts new ones. */
  close(): void {
    this.stopCurrent?.();
    for (const worker of this.team) worker.close();
  }

  private letEventsIn(): Promise<void> {
    this.heldMs = 0;
    return new Promise((resolve) => setTimeout(resolve));
  }

  private glance(deck: string, goal: SearchGoal): DeckScout {
    const start = performance.now();
    try {
      this.scout ??= new DeckScout(this.host.module, this.memoryMiB * MIB);
      this.scout.glance(deck, goal);
      return this.scout;
    } finally {
      this.heldMs += performance.now() - start;
    }
  }

  private teamOf(workers: number): Team {
    if (this.team.length === workers && !this.team.some(({ closed }) => closed)) return this.team;
    for (const worker of this.team) worker.close();
    const memoryBytes = Math.floor((this.memoryMiB * MIB) / workers);
    this.team = Array.from(
      { length: workers },
      (_, worker) => new Remote(this.host, "deckSearch", { worker, workers, memoryBytes }),
    );
    return this.team;
  }

  /** Passes notes round the team. Every call goes to all workers at once, which keeps them in step. */
  private async lead(run: Run, scout: DeckScout): Promise<void> {
    const team = this.teamOf(scout.wantsTeam() ? this.fullTeamSize : 1);
    this.heldMs = 0;
    try {
      const brief = scout.brief();
      await Promise.all(team.map((worker) => worker.call("begin", brief)));
      let reports: StepReport[] = [];
      while (!run.over) {
        const secondsLeft = run.secondsLeft();
        const notesFor = (index: number) => reports.flatMap(({ parcels }) => parcels[index] ?? []);
        reports = await Promise.all(
          team.map((worker, index) =>
            worker.call("step", { parcels: notesFor(index), secondsLeft }),
          ),
        );
        if (run.over) return;
        for (const report of reports) scout.hear(report.brief);
        run.hear(scout.standing());
        if (reports.every(({ parcels }) => parcels.length === 0)) return;
      }
    } catch (error) {
      // A fault or a lack of memory may strike only one worker, and leave the rest out of step.
      for (const worker of team) worker.close(error);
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
    this.latest = {
      deck,
      moves: null,
      count: null,
      answer: null,
      optimal: false,
      lowerBound: 0,
      seconds: 0,
    };
  }

  progress(): DeckProgress {
    return { ...this.latest, seconds: (performance.now() - this.start) / 1000 };
  }

  secondsLeft(): number {
    return Math.max(0, Math.min(this.options.seconds, MAX_SECONDS) - this.progress().seconds);
  }

  hear(standing: DeckStanding): void {
    const now = { ...this.progress(), ...standing };
    const { answer, lowerBound, seconds } = this.latest;
    const isNews = now.answer !== answer || now.lowerBound !== lowerBound;
    if (!isNews && now.seconds - seconds < PROGRESS_SECONDS) return;
    this.latest = now;
    this.options.onProgress?.(now);
  }
}
