import { signal } from "@preact/signals";
import type { DeckProgress } from "../../../api/deck-types.ts";
import { DeckSolver } from "../../../worker/deck-solver.ts";
import type { Runtime } from "../../shared/runtime.ts";
import { asProblem } from "../../shared/source.ts";
import { type Ledger, withProgress } from "./ledger.ts";
import type { Task } from "./reading.ts";

export interface Limits {
  seconds: number;
  memoryMiB: number;
}

export interface Attempt {
  task: Task;
  seconds: number;
  /** By `performance.now()`. */
  startedAt: number;
  stopper: AbortController;
}

/** Easy decks are solved on this thread. A timer would do, but a hidden tab's are slowed. */
function letThePageBreathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

/** Searches a queue of decks one at a time, and writes what it finds in `findings`. */
export class Searcher {
  readonly search = signal<Attempt | undefined>(undefined);
  private readonly runtime: Runtime;
  private readonly findings: Ledger;
  private readonly limits: () => Limits;
  private queue: Task[] = [];
  private team: { solver: DeckSolver; memoryMiB: number } | undefined;

  constructor(runtime: Runtime, findings: Ledger, limits: () => Limits) {
    this.runtime = runtime;
    this.findings = findings;
    this.limits = limits;
  }

  /** Replaces the queue. The search under way goes on if its deck is still `shown`. */
  follow(tasks: Task[], shown: Set<string>): void {
    const search = this.search.peek();
    if (search && !shown.has(search.task.key)) search.stopper.abort();
    const queue = new Map(tasks.map((task) => [task.key, task]));
    if (search && !search.stopper.signal.aborted) queue.delete(search.task.key);
    this.queue = [...queue.values()];
    if (!search) this.run();
  }

  /** Searches `task` at once. A deck that it interrupts comes next. */
  prefer(task: Task): void {
    const search = this.search.peek();
    const interrupted = search && !search.stopper.signal.aborted ? [search.task] : [];
    if (interrupted[0]?.key === task.key) return;
    this.queue = [task, ...interrupted, ...this.queue.filter(({ key }) => key !== task.key)];
    if (search) search.stopper.abort();
    else this.run();
  }

  /** The deck under way keeps the best that it has, as if its time were up. */
  stop(): void {
    const search = this.search.peek();
    this.queue = [];
    if (!search) return;
    search.stopper.abort();
    this.findings.change(search.task.key, (finding) => ({ ...finding, isSettled: true }));
  }

  close(): void {
    this.queue = [];
    this.search.peek()?.stopper.abort();
    this.team?.solver.close();
  }

  private async run(): Promise<void> {
    let last: Task | undefined;
    try {
      for (let task = this.queue.shift(); task; task = this.queue.shift()) {
        last = task;
        await this.solve(task);
      }
    } catch (error) {
      const failed = last as Task;
      if (!this.search.peek()?.stopper.signal.aborted)
        this.runtime.report(error, () => this.prefer(failed));
    }
    this.search.value = undefined;
    if (!last) return;
    this.findings.publish();
    // The workers' tables can take a gibibyte, so they stay only while a longer search can use them.
    if (this.findings.of(last.key).optimal) this.team?.solver.close();
  }

  private async solve(task: Task): Promise<void> {
    const { findings } = this;
    const { key } = task;
    const { deck, ...goal } = { ...task.puzzle, nearest: task.nearest !== undefined };
    const { seconds, memoryMiB } = this.limits();
    const stopper = new AbortController();
    const secondsBefore = findings.of(key).seconds;
    const onProgress = (progress: DeckProgress) => {
      if (!stopper.signal.aborted)
        findings.change(key, (now) => withProgress(now, progress, secondsBefore));
    };

    this.search.value = { task, seconds, startedAt: performance.now(), stopper };
    findings.change(key, (finding) => ({ ...finding, isSettled: false }));
    try {
      const solver = await this.solver(memoryMiB);
      await letThePageBreathe();
      onProgress(
        await solver.solve(deck, { ...goal, seconds, signal: stopper.signal, onProgress }),
      );
      if (!stopper.signal.aborted)
        findings.change(key, (finding) => ({ ...finding, isSettled: true }));
    } catch (error) {
      const problem = asProblem(error);
      // Memory may be free next time, whereas a goal that is out of reach stays so.
      if (problem.code === "out-of-memory") {
        throw new Error(
          `The search needs more than ${memoryMiB} MiB. Raise "Memory" beside the answer.`,
        );
      }
      findings.change(key, (finding) => ({ ...finding, problem, isSettled: true }));
    }
  }

  private async solver(memoryMiB: number): Promise<DeckSolver> {
    if (this.team?.memoryMiB !== memoryMiB) {
      this.team?.solver.close();
      this.team = { solver: new DeckSolver(await this.runtime.host(), { memoryMiB }), memoryMiB };
    }
    return this.team.solver;
  }
}
