#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { ParlourError } from "../api/problem.ts";
import { addDeckCommands } from "./deck-commands.ts";
import { EXIT, exitStatusOf, explained, systemCodeOf } from "./failure.ts";
import { listenForInterruption } from "./interruption.ts";
import { addJudgeCommand } from "./judge.ts";
import { examples } from "./options.ts";
import { addServeCommand } from "./serve.ts";
import { clearProgress, harmless, printNow, showError, showProblem } from "./terminal.ts";
import { addWordsCommands } from "./words-commands.ts";

/** Supplied by web/build/package.ts. */
declare const VERSION: string;

/** What a write gives once its reader has gone: to a pipe, a socket, and a pipe on Windows. */
const READER_GONE_CODES = ["EPIPE", "ECONNRESET", "EOF"];

const signal = listenForInterruption();

function buildProgram(): Command {
  const program = new Command("parlour")
    .description("Solves the cut-shuffle-flip deck puzzle, and finds words in grids of letters.")
    .version(VERSION)
    .exitOverride()
    .configureOutput({
      writeOut: printNow,
      outputError: (text, write) => write(text.split("\n").map(harmless).join("\n")),
    })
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
  addDeckCommands(program, signal);
  addWordsCommands(program, signal);
  addJudgeCommand(program, signal);
  addServeCommand(program, signal);
  return program;
}

/** Says what went wrong, never with a stack trace, and gives the exit status. */
function reportFailure(error: unknown): number {
  if (signal.aborted) return EXIT.interrupted;
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof ParlourError) {
    showProblem(error.problem);
    return exitStatusOf(error.problem);
  }
  const message = error instanceof Error ? error.message : String(error);
  if (/memory|allocation failed/i.test(message)) {
    showError(
      `the system has too little memory to give (${message}); close other programs, ` +
        "or give a deck less with --memory",
    );
    return EXIT.exhausted;
  }
  showError(`Parlour failed, through no fault of the input: ${message}`);
  return EXIT.fault;
}

async function flushed(stream: NodeJS.WriteStream): Promise<void> {
  if (stream.writableLength > 0) await new Promise((resolve) => stream.write("", resolve));
}

process.on("uncaughtException", (error) => process.exit(reportFailure(error)));
process.stderr.on("error", () => {}); // There is nowhere left to report it.
process.stdout.on("error", (error) => {
  const readerHasGone = READER_GONE_CODES.includes(systemCodeOf(error));
  const failure = explained(error, "standard output", "written");
  process.exit(readerHasGone ? EXIT.done : reportFailure(failure));
});

let isCutShort = false;
try {
  await buildProgram().parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error);
  isCutShort = signal.aborted;
}
clearProgress();
if (signal.aborted) process.exitCode = EXIT.interrupted;
if (!isCutShort) await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
process.exit();
