#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { ParlourError } from "../api/problem.ts";
import { addDeckCommand } from "./deck.ts";
import { addCheckCommand, addScrambleCommand } from "./deck-tools.ts";
import { EXIT, exitStatusOf, explained, systemCodeOf } from "./failure.ts";
import { examples } from "./options.ts";
import { addServeCommand } from "./serve.ts";
import { clearProgress, showError } from "./terminal.ts";
import { addRollCommand, addWordsCommand } from "./words.ts";

/** Supplied by web/build/package.ts. */
declare const VERSION: string;

const PATIENCE_MILLISECONDS = 5000;

const interruption = new AbortController();

function buildProgram(signal: AbortSignal): Command {
  const program = new Command("parlour")
    .description("Solves the cut-shuffle-flip deck puzzle, and finds words in grids of letters.")
    .version(VERSION)
    .exitOverride()
    .showHelpAfterError("Add --help for the options and examples.")
    .addHelpText(
      "after",
      examples(
        ["deck --cards CAcaDBdb", "prints SCF3"],
        ["scramble 52 | parlour deck -", "solve a random deck"],
        ["roll | parlour words - --once --show", "search a hundred random grids"],
        ["serve", "do either in a browser"],
      ),
    );
  addDeckCommand(program, signal);
  addCheckCommand(program, signal);
  addScrambleCommand(program);
  addWordsCommand(program, signal);
  addRollCommand(program);
  addServeCommand(program, signal);
  return program;
}

/** Says what went wrong, never with a stack trace, and gives the exit status. */
function reportFailure(error: unknown): number {
  if (interruption.signal.aborted) return EXIT.interrupted;
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof ParlourError) {
    showError(error.message);
    return exitStatusOf(error.problem);
  }
  const message = error instanceof Error ? error.message : String(error);
  if (/memory|allocation failed/i.test(message)) {
    showError(`there is not enough memory for this job (${message})`);
    return EXIT.exhausted;
  }
  showError(`Parlour failed, through no fault of the input: ${message}`);
  return EXIT.fault;
}

/**
 * Asks the command to finish, and insists if it is stuck on a pipe. A second signal cannot mean
 * "insist", because npx and timeout both pass on a Ctrl-C that has arrived already.
 */
function interrupt(): void {
  interruption.abort();
  setTimeout(() => {
    process.removeAllListeners("SIGINT");
    process.kill(process.pid, "SIGINT");
  }, PATIENCE_MILLISECONDS);
}

function flushed(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write("", resolve));
}

for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, interrupt);
process.on("uncaughtException", (error) => process.exit(reportFailure(error)));
process.stderr.on("error", () => {}); // There is nowhere left to report it.
process.stdout.on("error", (error) => {
  const readerHasGone = systemCodeOf(error) === "EPIPE";
  const failure = explained(error, "standard output", "written");
  process.exit(readerHasGone ? EXIT.done : reportFailure(failure));
});

try {
  await buildProgram(interruption.signal).parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error);
}
clearProgress();
if (interruption.signal.aborted) process.exitCode = EXIT.interrupted;
await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
process.exit();
