import { batch, computed, signal } from "@preact/signals";
import type { Problem } from "../../api/problem.ts";
import type { Timing, WordsDescription } from "../../api/words-types.ts";
import type { WordsJob } from "../../worker/words-job.ts";
import { download } from "../shared/download.ts";
import type { Runtime } from "../shared/runtime.ts";
import { asProblem } from "../shared/source.ts";
import { listNameIn, type Result, searchFor } from "./job.ts";
import type { Inputs } from "./work.ts";

export type Slot = "games" | "words";

/** How the search of the present inputs stands. */
type Status =
  | { is: "idle" | "stopped" }
  | { is: "searching"; fraction: number }
  | { is: "refused"; slot: Slot; problem: Problem };

/** The search and its timing loop. None of it is saved, as the inputs give it again. */
export class WordsSearcher {
  readonly status = signal<Status>({ is: "idle" });
  readonly refusal = computed(() =>
    this.status.value.is === "refused" ? this.status.value : undefined,
  );
  /** The last good one, which may be of earlier inputs. */
  readonly result = signal<Result>();
  /** Of the present inputs, from when they have been read. */
  readonly description = signal<WordsDescription>();
  readonly timing = signal<Timing>();
  readonly isTiming = signal(false);
  /** Other work has every core, so a timing would be false, and would slow that work. */
  readonly isCrowded = signal(false);
  readonly isDownloading = signal(false);
  private readonly runtime: Runtime;
  private inputs: Inputs = {};
  private searchStopper = new AbortController();
  private timingStopper = new AbortController();

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  start(inputs = this.inputs): void {
    this.inputs = inputs;
    this.searchStopper.abort();
    this.searchStopper = new AbortController();
    const { signal } = this.searchStopper;
    this.description.value = undefined;
    this.runtime.clearFaults();
    this.stopTiming();
    if (!inputs.games) {
      this.finish(undefined);
      return;
    }
    this.status.value = { is: "searching", fraction: 0 };
    this.run(inputs, signal).catch((error) => {
      if (signal.aborted) return;
      this.status.value = { is: "idle" };
      this.runtime.report(error, () => this.start());
    });
  }

  close(): void {
    this.searchStopper.abort();
    this.finish(undefined);
  }

  stop(): void {
    this.searchStopper.abort();
    this.status.value = { is: "stopped" };
  }

  /** Whether a later result than the one on show has come, or is coming. */
  isOvertaking(shown: Result): boolean {
    return this.status.value.is === "searching" || shown !== this.result.value;
  }

  /** Runs the contest's timing loop, once for each result. */
  time({ job }: Result): void {
    if (this.timing.peek() || this.isTiming.peek() || this.isCrowded.peek()) return;
    this.timingStopper = new AbortController();
    const { signal } = this.timingStopper;
    const onProgress = (timing: Timing) => {
      if (job === this.result.peek()?.job) this.timing.value = timing;
    };
    this.isTiming.value = true;
    job
      .time({ signal, onProgress })
      .then(onProgress, (error) => this.reportFault(error, job))
      .finally(() => signal.aborted || this.stopTiming());
  }

  stopTiming(): void {
    this.timingStopper.abort();
    this.isTiming.value = false;
  }

  async downloadResults({ job }: Result): Promise<void> {
    this.isDownloading.value = true;
    try {
      // A browser can keep blobs on disk, so even a huge file does not fill the memory.
      const pieces: Blob[] = [];
      for await (const bytes of job.output("results")) pieces.push(new Blob([bytes]));
      download("results.txt", "text/plain", pieces);
    } catch (error) {
      this.reportFault(error, job);
    } finally {
      this.isDownloading.value = false;
    }
  }

  /** A job cannot outlive its worker, so the way to retry is to search again. */
  reportFault(error: unknown, job: WordsJob): void {
    if (job === this.result.peek()?.job) this.runtime.report(error, () => this.start());
  }

  private async run(inputs: Inputs, signal: AbortSignal): Promise<void> {
    const onProgress = ({ fraction }: { fraction: number }) => {
      this.status.value = { is: "searching", fraction };
    };
    const onRead = (description: WordsDescription) => {
      this.description.value = description;
    };
    const watching = { signal, onRead, onProgress };
    const outcome = await searchFor(this.runtime, inputs, watching).catch(asProblem);
    if ("job" in outcome) return this.finish(outcome);
    const slot = outcome.file === listNameIn(inputs) ? "words" : "games";
    this.status.value = { is: "refused", slot, problem: outcome };
  }

  private finish(result: Result | undefined): void {
    const previous = this.result.peek();
    this.stopTiming();
    batch(() => {
      this.result.value = result;
      this.status.value = { is: "idle" };
      this.timing.value = undefined;
    });
    previous?.job.close();
  }
}
