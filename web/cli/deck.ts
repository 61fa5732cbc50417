import { type Command, Option } from "commander";
import { DeckTools } from "../api/deck-tools.ts";
import type { DeckEntry, DeckProgress } from "../api/deck-types.ts";
import { describeProblem, ParlourError, type Problem } from "../api/problem.ts";
import { DeckSolver, MAX_WORKERS } from "../worker/deck-solver.ts";
import { nodeHost } from "../worker/node-host.ts";
import { blaming, EXIT, exitStatusOf, refusal } from "./failure.ts";
import { readInput, STANDARD_STREAM } from "./files.ts";
import { HOST_FILES } from "./installation.ts";
import { examples, seconds, wholeNumber } from "./options.ts";
import {
  counted,
  grouped,
  painterFor,
  print,
  showAside,
  showError,
  showProgress,
  showWarnings,
} from "./terminal.ts";
import { stepsView } from "./views.ts";

interface DeckOptions {
  cards?: string;
  target?: string;
  time: number;
  memory: number;
  json?: boolean;
  steps?: boolean;
}

/** What became of one deck: a search, a problem, or a search that found nothing and the reason. */
interface Outcome {
  deck: string | null;
  progress?: DeckProgress;
  problem?: Problem;
}

const MAX_MEMORY_MIB = 2 ** 20;

/**
 * The share of `--memory` left for the solver, after Node and its workers have theirs. A small
 * budget keeps a quarter, since it runs fewer workers; a tiny one, all of it.
 */
function solverMemory(mebibytes: number, cores: number): number {
  const nodeNeeds = 88 + 20 * Math.min(cores, MAX_WORKERS);
  return Math.max(mebibytes - nodeNeeds, Math.floor(mebibytes / 4), Math.min(mebibytes, 16));
}

/**
 * The time to keep back for printing and leaving. Giving back memory takes longer after a long
 * search, and on a machine that was slow to start.
 */
function secondsToLeave(allowed: number, startUp: number): number {
  return Math.min(allowed / 4, 0.1 + allowed / 100 + startUp);
}

/** Start-up alone can use up a very short time, and an easy deck should still get its answer. */
function leastSeconds(allowed: number): number {
  return allowed < 0.5 ? Math.min(allowed, 0.2) : 0;
}

/** An argument as bare letters. */
export function deckArgument(tools: DeckTools, name: string, text: string): string {
  return blaming(name, () => tools.replay(text, "").decks.join(""));
}

function describeProgress({ moves, lowerBound, optimal }: DeckProgress): string {
  if (moves === null) return `no answer yet; at least ${counted(lowerBound, "move")}`;
  const standing = optimal ? "shortest possible" : `best found; at least ${grouped(lowerBound)}`;
  return `${counted(moves.length, "move")}: ${standing}`;
}

function jsonOf({ deck, progress, problem }: Outcome) {
  return {
    deck,
    moves: progress?.moves ?? null,
    count: progress?.moves?.length ?? null,
    optimal: progress?.optimal ?? false,
    lowerBound: progress?.lowerBound ?? null,
    seconds: Number((progress?.seconds ?? 0).toFixed(6)),
    ...(problem && { error: { code: problem.code, line: problem.line, cause: problem.cause } }),
  };
}

/** One run of `parlour deck`. */
class DeckRun {
  private readonly host = nodeHost(HOST_FILES);
  private readonly tools = new DeckTools(this.host.module);
  private readonly solver: DeckSolver;
  private readonly options: DeckOptions;
  private readonly signal: AbortSignal;
  private readonly target: string | undefined;
  private readonly startUp = performance.now() / 1000;
  /** When the present deck's time began: for the first, when the process did. */
  private clockStart = 0;
  private file = "";

  constructor(options: DeckOptions, signal: AbortSignal) {
    this.options = options;
    this.signal = signal;
    if (options.target !== undefined) {
      this.target = deckArgument(this.tools, "--target", options.target);
    }
    this.solver = new DeckSolver(this.host, {
      memoryMiB: solverMemory(options.memory, this.host.cores),
    });
  }

  async solveAll(path: string): Promise<number> {
    const entries = await this.read(path);
    const outcomes: Outcome[] = [];
    for (const [index, entry] of entries.entries()) {
      const label = entries.length > 1 ? `Deck ${index + 1} of ${entries.length}: ` : "";
      const outcome = await this.solve(entry, label);
      outcomes.push(outcome);
      await this.report(outcome, label);
      if (this.signal.aborted) break;
      this.clockStart = performance.now();
    }
    this.solver.close();
    if (this.options.json) await print(`${JSON.stringify({ decks: outcomes.map(jsonOf) })}\n`);
    const statuses = outcomes.map(({ problem }) => (problem ? exitStatusOf(problem) : EXIT.done));
    return Math.max(...statuses);
  }

  private async read(path: string): Promise<DeckEntry[]> {
    const { cards } = this.options;
    if (cards !== undefined) {
      return [{ line: 0, deck: deckArgument(this.tools, "--cards", cards), problem: null }];
    }
    const before = performance.now();
    const input = await readInput(path, this.signal, "name a file, or give a deck with --cards");
    // A long wait for a typist or another program must not use up the search's time.
    const waited = performance.now() - before;
    if (path === STANDARD_STREAM && waited / 1000 > this.options.time / 2) this.clockStart = waited;
    const { entries, warnings } = this.tools.read(input);
    showWarnings(warnings);
    this.file = input.name;
    return entries;
  }

  private async solve({ deck, line, problem }: DeckEntry, label: string): Promise<Outcome> {
    if (problem) return { deck, problem };
    const { options, signal, target, file } = this;
    const elapsed = () => (performance.now() - this.clockStart) / 1000;
    const left = options.time - elapsed() - secondsToLeave(options.time, this.startUp);
    const clock = () => `${elapsed().toFixed(0)} of ${options.time} s`;
    try {
      const progress = await this.solver.solve(deck, {
        ...(target && { target }),
        seconds: Math.max(left, leastSeconds(options.time)),
        signal,
        onProgress: (now) => showProgress(`${label}${describeProgress(now)} (${clock()})`),
      });
      if (progress.moves !== null) return { deck, progress };
      const obstacle = this.tools.obstacle(deck, target); // The workers may not have got that far.
      const failure = signal.aborted
        ? refusal("interrupted", file, "interrupted before any answer was found")
        : refusal(
            "out-of-time",
            file,
            `no answer within ${options.time} s; allow more with --time`,
          );
      return { deck, progress, problem: { ...(obstacle ?? failure).problem, file, line } };
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      return { deck, problem: { ...error.problem, file, line } };
    }
  }

  private async report({ progress, problem }: Outcome, label: string): Promise<void> {
    if (problem) showError(describeProblem(problem));
    if (this.options.json) return;
    if (!progress || progress.moves === null) {
      if (label) await print("\n"); // Keeps the later answers on their own lines.
      return;
    }
    if (this.options.steps) {
      const replay = this.tools.replay(progress.deck, progress.moves, this.target);
      await print(stepsView(replay, painterFor(process.stdout)));
    }
    await print(`${progress.answer}\n`);
    showAside(label + describeProgress(progress));
  }
}

export function addDeckCommand(program: Command, signal: AbortSignal): void {
  program
    .command("deck")
    .summary("put decks in order with cuts, shuffles and flips")
    .description(
      "Prints the fewest cuts (C), shuffles (S) and flips (F) that it can find to put each deck " +
        "in order, then their count. A deck in order reads Aa, ABab, ABCabc and so on.",
    )
    .argument("[file]", "decks, one a line; - for standard input (default: deck.txt)")
    .option("--cards <deck>", "solve this deck, in place of a file")
    .option("--target <deck>", "reach this order instead")
    .option("--time <seconds>", "the most time for each deck, start-up included", seconds, 10)
    .option("--memory <mib>", "the most memory, in MiB", wholeNumber(1, MAX_MEMORY_MIB), 1024)
    .addOption(new Option("--steps", "show the deck after each move").conflicts("json"))
    .option("--json", "print JSON")
    .addHelpText(
      "after",
      examples(
        ["deck", "solve deck.txt"],
        ["deck --cards CAcaDBdb --steps", "solve one deck and show how"],
        ["deck decks.txt --time 60 --json", "search longer, with the bounds"],
        ["deck --cards ABCabc --target cbaCBA", "go from one order to another"],
      ),
    )
    .action(async (file: string | undefined, options: DeckOptions, command: Command) => {
      if (file !== undefined && options.cards !== undefined) {
        command.error("error: give a file or --cards, not both");
      }
      process.exitCode = await new DeckRun(options, signal).solveAll(file ?? "deck.txt");
    });
}
