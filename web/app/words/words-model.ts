import type { InputFile } from "../../api/input-types.ts";
import type { Problem } from "../../api/problem.ts";
import type { GridSize, QRule, Rule, Timing } from "../../api/words-types.ts";
import { WordsJob } from "../../worker/words-job.ts";
import type { BuiltInList, GridLink } from "../link.ts";
import { download } from "../shared/download.ts";
import { randomSeed } from "../shared/numbers.ts";
import type { Runtime } from "../shared/runtime.ts";
import { asProblem, type Refusal, textFile } from "../shared/source.ts";
import { Store } from "../shared/store.ts";
import { builtInList } from "./built-in-lists.ts";

interface Inputs {
  games?: InputFile | undefined;
  /** When absent, the built-in list that suits the rule. */
  words?: InputFile | BuiltInList | undefined;
  rule: Rule;
  q?: QRule | undefined;
  size?: GridSize | undefined;
}

type Rules = Pick<Inputs, "rule" | "q">;

export interface Result {
  job: WordsJob;
  inputs: Inputs;
  /** The list that was searched for, whether built in or not. */
  list: InputFile;
  warnings: Problem[];
}

export type Slot = "games" | "words";

interface State {
  /** What the next search will use; the result has what the last good one did. */
  inputs: Inputs;
  result: Result | undefined;
  refusal: (Refusal & { slot: Slot }) | undefined;
  /** How much of the search is done, while one is under way. */
  progress: number | undefined;
  stopped: boolean;
  timing: Timing | undefined;
  timingRuns: boolean;
  saving: boolean;
}

const LINKED = { games: "Grid from a link", words: "Words from a link" };
const DEFAULTS: Inputs = { rule: "lines" };

/** Refusals of a grid that another list or rule may well suit. */
const SEARCH_LIMITS = ["too-many-occurrences", "too-much-work", "out-of-memory"];

export const listOf = ({ words, rule }: Inputs) => words ?? (rule === "boggle" ? "full" : "short");

/** The grids and the word list in use, their search, and its timing loop. */
export class WordsModel extends Store<State> {
  readonly runtime: Runtime;
  /** Called when the puzzle changes by any means but a link. */
  private readonly onOwnInput: () => void;
  private searchStopper = new AbortController();
  private timingStopper = new AbortController();
  /** Whether the list and the rules came with a sample or a link, rather than from the user. */
  private borrowed = false;

  constructor(runtime: Runtime, onOwnInput: () => void) {
    super({
      inputs: DEFAULTS,
      result: undefined,
      refusal: undefined,
      progress: undefined,
      stopped: false,
      timing: undefined,
      timingRuns: false,
      saving: false,
    });
    this.runtime = runtime;
    this.onOwnInput = onOwnInput;
  }

  /** The user's own files, together or one at a time. */
  open({ games, words }: Partial<Record<Slot, InputFile | undefined>>, rules?: Rules): void {
    this.onOwnInput();
    const base = games && this.borrowed ? DEFAULTS : this.usableInputs();
    this.borrowed = false;
    this.search({
      ...base,
      ...rules,
      ...(games && { games, size: undefined }),
      ...(words && { words }),
    });
  }

  openSample(inputs: Inputs): void {
    this.borrowed = true;
    this.search(inputs);
  }

  openLink({ rows, list, rule, q }: GridLink): void {
    // The first word is repeated at the end, in case it is skipped as a title.
    const words = Array.isArray(list)
      ? textFile(LINKED.words, [...list, list[0]].join("\n"))
      : list;
    const games = textFile(LINKED.games, rows.join("\n"));
    const size = { width: rows[0]?.length ?? 0, height: rows.length };
    this.openSample({ games, words, rule, q, size });
  }

  /** An edit or an option. A refused grid is tried again with a size, which it may have lacked. */
  change(change: Partial<Inputs>): void {
    this.onOwnInput();
    if (!change.games) this.borrowed = false;
    this.search({ ...("size" in change ? this.state.inputs : this.usableInputs()), ...change });
  }

  roll(count: number, { rule, q }: Rules = this.state.inputs, seed = randomSeed()): void {
    this.update({ progress: 0 });
    this.runtime.attempt(async () => {
      const text = await this.runtime
        .use("wordTools", (tools) => tools.call("roll", { count, seed }))
        .finally(() => this.update({ progress: undefined }));
      this.open({ games: textFile("Rolled games", text) }, { rule, q });
    });
  }

  search(inputs = this.state.inputs): void {
    this.searchStopper.abort();
    this.searchStopper = new AbortController();
    const { signal } = this.searchStopper;
    const { games } = inputs;
    this.runtime.clearFaults();
    this.update({ inputs, stopped: false, progress: games && 0 });
    if (!games) return;
    this.stopTiming();
    this.runtime.attempt(
      () =>
        this.run(inputs, games, signal).catch((error) => {
          if (signal.aborted) return;
          this.update({ progress: undefined });
          throw error;
        }),
      () => this.search(),
    );
  }

  dismissRefusal(): void {
    const { inputs, refusal, result } = this.state;
    this.update({ refusal: undefined, inputs: result?.inputs ?? inputs });
    // The other file, if there is one, has been waiting for this one.
    if (refusal && !result) this.search({ ...inputs, [refusal.slot]: undefined });
  }

  stop(): void {
    this.searchStopper.abort();
    this.update({ progress: undefined, stopped: true });
  }

  time(): void {
    this.timingStopper = new AbortController();
    this.update({ timingRuns: true });
    const { signal } = this.timingStopper;
    this.withJob(async (job, update) => {
      const onProgress = (timing: Timing) => update({ timing });
      try {
        onProgress(await job.time({ signal, onProgress }));
      } finally {
        if (!signal.aborted) update({ timingRuns: false });
      }
    });
  }

  stopTiming(): void {
    this.timingStopper.abort();
    this.update({ timingRuns: false });
  }

  downloadResults(): void {
    this.update({ saving: true });
    this.withJob(async (job) => {
      try {
        // A browser can keep blobs on disk, so even a huge file does not fill the memory.
        const pieces: Blob[] = [];
        for await (const bytes of job.output("results")) pieces.push(new Blob([bytes]));
        download("results.txt", "text/plain", pieces);
      } finally {
        this.update({ saving: false });
      }
    });
  }

  /** A job cannot outlive its worker, so the way to retry is to search again. */
  reportFault(error: unknown, job: WordsJob): void {
    const { result } = this.state;
    if (job === result?.job) this.runtime.report(error, () => this.search(result.inputs));
  }

  private async run(inputs: Inputs, games: InputFile, signal: AbortSignal): Promise<void> {
    const wanted = listOf(inputs);
    const list = typeof wanted === "string" ? await builtInList(wanted) : wanted;
    // Problems are told apart by the file's name.
    const words = list.name === games.name ? { ...list, name: `${list.name} (words)` } : list;
    const onProgress = ({ fraction }: { fraction: number }) => this.update({ progress: fraction });
    const host = await this.runtime.host();
    const outcome = await WordsJob.start(
      host,
      { ...inputs, games, words },
      { signal, onProgress },
    ).catch(asProblem);

    if (outcome instanceof WordsJob) {
      const previous = this.state.result;
      // A link is exact, so doubts about how to read it are no news.
      const warnings = outcome.summary.warnings.filter(
        ({ file }) => !Object.values(LINKED).includes(file),
      );
      const result = { job: outcome, inputs, list, warnings };
      this.update({ result, refusal: undefined, progress: undefined, timing: undefined });
      previous?.job.close();
      this.time();
    } else {
      const [slot, file] =
        outcome.file === words.name ? ["words" as const, list] : ["games" as const, games];
      this.update({ refusal: { slot, file, problems: [outcome] }, progress: undefined });
    }
  }

  /** The inputs, with a refused file giving way to the last good one. */
  private usableInputs(): Inputs {
    const { inputs, refusal, result } = this.state;
    if (!refusal || !result || inputs[refusal.slot] !== refusal.file) return inputs;
    if (refusal.problems.some(({ code }) => SEARCH_LIMITS.includes(code))) return inputs;
    const { games, words, size } = result.inputs;
    return refusal.slot === "games" ? { ...inputs, games, size } : { ...inputs, words };
  }

  /** Works on the current job, and falls silent if another replaces it. */
  private withJob(
    work: (job: WordsJob, update: (change: Partial<State>) => void) => Promise<void>,
  ) {
    const job = this.state.result?.job;
    if (!job) return;
    const update = (change: Partial<State>) =>
      job === this.state.result?.job && this.update(change);
    work(job, update).catch((error) => this.reportFault(error, job));
  }
}
