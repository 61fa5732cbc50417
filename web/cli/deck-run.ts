import { handsOf, nearnessOf } from "../api/deck-applied.ts";
import { DeckTools } from "../api/deck-tools.ts";
import {
  type DeckProgress,
  type DeckPuzzle,
  type DeckRecord,
  MAX_WORKERS,
  type Play,
} from "../api/deck-types.ts";
import { ParlourError, type Problem, refusal } from "../api/problem.ts";
import { DeckSolver } from "../worker/deck-solver.ts";
import { nodeHost } from "../worker/node-host.ts";
import { type GoalOptions, puzzleOf } from "./deck-options.ts";
import { handsView, shortfallView, stepsView } from "./deck-views.ts";
import { EXIT, exitStatusOf, withFlags } from "./failure.ts";
import { readInput, STANDARD_STREAM } from "./files.ts";
import { HOST_FILES } from "./installation.ts";
import {
  counted,
  grouped,
  jsonLine,
  painterFor,
  print,
  showAside,
  showNotice,
  showProblem,
  showProgress,
  showWarnings,
} from "./terminal.ts";

export interface DeckOptions extends GoalOptions {
  cards?: string;
  time: number;
  memory: number;
  nearest?: boolean;
  json?: boolean;
  steps?: boolean;
  crib?: boolean;
  workers?: number;
  encoding?: string;
}

/** The problems that come of a deck and a goal together, where neither is wrong by itself. */
const MISFITS = ["target-size", "other-notation", "not-in-deck", "not-a-place"];

/** What became of one deck: a search, a problem, or a search that found nothing and the reason. */
interface Outcome {
  deck: string | null;
  progress?: DeckProgress;
  play?: Play;
  problem?: Problem;
}

/**
 * The share of `--memory` left for the solver, after Node and its workers have theirs. A small
 * budget keeps a quarter, since it runs fewer workers; a tiny one, all of it.
 */
function solverMemory(mebibytes: number, workers: number): number {
  const nodeNeeds = 88 + 20 * Math.min(workers, MAX_WORKERS);
  return Math.max(mebibytes - nodeNeeds, Math.floor(mebibytes / 4), Math.min(mebibytes, 16));
}

/**
 * The time to keep back for printing and leaving. Giving back memory takes longer after a long
 * search, and on a machine that was slow to start.
 */
function secondsToLeave(allowed: number, startUp: number): number {
  return Math.min(allowed / 10, 0.1 + allowed / 100 + startUp);
}

function describeProgress({ count, lowerBound, optimal }: DeckProgress): string {
  if (count === null) return `no answer yet; at least ${counted(lowerBound, "move")}`;
  const standing = optimal ? "shortest possible" : `best found; at least ${grouped(lowerBound)}`;
  return `${counted(count, "move")}: ${standing}`;
}

function jsonOf({ deck, progress, play, problem }: Outcome, withNearness = false) {
  return {
    deck,
    moves: progress?.moves ?? null,
    count: progress?.count ?? null,
    optimal: progress?.optimal ?? false,
    lowerBound: progress?.lowerBound ?? null,
    seconds: Number((progress?.seconds ?? 0).toFixed(6)),
    ...(play && handsOf(play)),
    ...(withNearness && play && nearnessOf(play)),
    ...(problem && {
      error: { code: problem.code, line: problem.line, cause: withFlags(problem).cause },
    }),
  };
}

/** One run of `parlour deck`. */
export class DeckRun {
  private readonly host = nodeHost(HOST_FILES);
  private readonly tools = new DeckTools(this.host.module);
  private readonly solver: DeckSolver;
  private readonly options: DeckOptions;
  private readonly signal: AbortSignal;
  private readonly startUp = performance.now() / 1000;
  /** When the present deck's time began: for the first, when the process did. */
  private clockStart = 0;
  private file = "";

  constructor(options: DeckOptions, signal: AbortSignal) {
    this.options = options;
    this.signal = signal;
    const { memory, workers = this.host.cores } = options;
    this.solver = new DeckSolver(this.host, { memoryMiB: solverMemory(memory, workers), workers });
  }

  async solveAll(path: string): Promise<number> {
    const records = await this.read(path);
    this.checkGoal(records);
    const outcomes: Outcome[] = [];
    for (const [index, record] of records.entries()) {
      const label = records.length > 1 ? `Deck ${index + 1} of ${records.length}: ` : "";
      const outcome = await this.solve(record, label);
      outcomes.push(outcome);
      await this.report(outcome, label);
      if (this.signal.aborted) break;
      this.clockStart = performance.now();
    }
    this.solver.close();
    if (this.options.json)
      await print(
        jsonLine({ decks: outcomes.map((outcome) => jsonOf(outcome, this.options.nearest)) }),
      );
    const statuses = outcomes.map(({ problem }) => (problem ? exitStatusOf(problem) : EXIT.done));
    return Math.max(...statuses);
  }

  private async read(path: string): Promise<DeckRecord[]> {
    const { cards } = this.options;
    if (cards !== undefined) {
      const { deck } = this.tools.describe({ deck: cards, labels: { deck: "--cards" } });
      return [{ line: 0, deck, problem: null }];
    }
    const before = performance.now();
    const input = await readInput(path, this.signal, "name a file, or give a deck with --cards");
    // A long wait for a typist or another program must not use up the search's time.
    const waited = performance.now() - before;
    if (path === STANDARD_STREAM && waited / 1000 > this.options.time / 2) this.clockStart = waited;
    const { records, warnings } = this.tools.read({ ...input, encoding: this.options.encoding });
    showWarnings(warnings);
    this.file = input.name;
    return records;
  }

  /** A mistyped goal is refused once, and not for every deck. */
  private checkGoal(records: DeckRecord[]): void {
    const deck = records.find((record) => record.deck)?.deck;
    const [survey] = this.tools.survey(deck ? [deck] : [], puzzleOf("", this.options));
    if (survey?.misfit && !MISFITS.includes(survey.misfit.code))
      throw new ParlourError(survey.misfit);
  }

  private async solve({ deck, line, problem }: DeckRecord, label: string): Promise<Outcome> {
    if (problem) return { deck, problem };
    const { options, signal, file } = this;
    const puzzle = puzzleOf(deck, options);
    const elapsed = () => (performance.now() - this.clockStart) / 1000;
    const left = options.time - elapsed() - secondsToLeave(options.time, this.startUp);
    const clock = () => `${elapsed().toFixed(0)} of ${options.time} s`;
    try {
      const progress = await this.solver.solve(deck, {
        ...puzzle,
        nearest: options.nearest,
        seconds: Math.max(left, 0),
        signal,
        onProgress: (now) => showProgress(`${label}${describeProgress(now)} (${clock()})`),
      });
      if (progress.moves !== null) {
        const withSteps = options.steps === true;
        return { deck, progress, play: this.tools.play(puzzle, progress.moves, { withSteps }) };
      }
      return { deck, progress, problem: { ...this.lackOfAnswer(puzzle, progress), file, line } };
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      return {
        deck,
        problem: { ...this.tools.advise(puzzle, error.problem, options.memory), file, line },
      };
    }
  }

  private lackOfAnswer(puzzle: DeckPuzzle, { lowerBound }: DeckProgress): Problem {
    if (this.signal.aborted) {
      return refusal("interrupted", "", "interrupted before any answer was found").problem;
    }
    return this.tools.outOfTime(puzzle, this.options.time, lowerBound);
  }

  private async report({ deck, progress, play, problem }: Outcome, label: string): Promise<void> {
    const { options, tools } = this;
    if (problem) showProblem(problem);
    if (options.json) return;
    if (!deck || !progress || !play) {
      if (label) await print("\n"); // Keeps the later answers on their own lines.
      return;
    }
    const puzzle = puzzleOf(deck, options);
    if (options.steps)
      await print(`${[...stepsView(play, painterFor(process.stdout))].join("\n")}\n`);
    if (options.crib) await print(tools.crib(puzzle, play.moves) + (label && "\n"));
    else await print(`${progress.answer}\n${handsView(play)}`);

    if (!play.isSolved) showNotice(label + shortfallView(play));
    if (progress.optimal || play.isContest) showAside(label + describeProgress(progress));
    else showNotice(`${label}${describeProgress(progress)}, as the goal is too far to prove`);
    if (play.faros !== null) showAside(`In faros: ${play.faros}`);
  }
}
