import { type Command, InvalidArgumentError } from "commander";
import { wordsToAvoid } from "../api/offensive.ts";
import type { MakeRequest } from "../api/words-making.ts";
import { DIRECTION_NAMES, type DirectionName } from "../api/words-types.ts";
import { nodeHost } from "../worker/node-host.ts";
import { Remote } from "../worker/remote.ts";
import { encodingOption } from "./encoding.ts";
import { EXIT } from "./failure.ts";
import { readInput } from "./files.ts";
import { HOST_FILES } from "./installation.ts";
import { examples, gridSize, seedOption } from "./options.ts";
import { jsonLine, print, showAside, showProblem, showWarnings } from "./terminal.ts";

type MakeOptions = Omit<MakeRequest, "words"> & { encoding?: string; json?: boolean };

function directionList(text: string): DirectionName[] {
  const names = text.toUpperCase().match(/[^\s,]+/g) as DirectionName[] | null;
  if (names?.every((name) => DIRECTION_NAMES.includes(name))) return names;
  throw new InvalidArgumentError(`It must be one or more of ${DIRECTION_NAMES.join(",")}.`);
}

async function make(path: string, options: MakeOptions, signal: AbortSignal) {
  const { encoding, json, ...request } = options;
  const words = { ...(await readInput(path, signal)), encoding };
  const all = await new Remote(nodeHost(HOST_FILES), "wordTools").useOnce(signal, (tools) =>
    tools.call("makeAll", { ...request, words }, wordsToAvoid()),
  );
  let gap = "";
  for (const made of all) {
    if ("problem" in made) {
      showProblem(made.problem);
      process.exitCode = EXIT.unsolved;
      continue;
    }
    const { warnings, text, listCount: _, ...puzzle } = made;
    showWarnings(warnings);
    await print(json ? jsonLine(puzzle) : gap + text, signal);
    showAside(`${made.width}x${made.height}; --seed ${made.seed} makes it again`);
    gap = "\n";
  }
}

export function addMakeCommand(program: Command, signal: AbortSignal): void {
  program
    .command("make")
    .summary("make a word search")
    .description(
      "Prints a word search that has each listed word once: the grid, a blank line and the words. " +
        "If they do not fit, it says which and what size would do, and the exit status is 1. " +
        'Each list under a "Title:" line gets a puzzle of its own.',
    )
    .argument("<list>", "the words to hide; - for standard input")
    .option("--size <WxH>", "by default, the smallest square that is comfortable", gridSize)
    .option("--directions <list>", "such as E,S,SE (default: all eight)", directionList)
    .option("--message <text>", "for the leftover letters to spell")
    .addOption(seedOption())
    .option("--json", "print JSON, with where each word is")
    .addOption(encodingOption())
    .addHelpText(
      "after",
      examples(
        ["make list.txt > puzzle.txt", "a puzzle, which parlour words solves"],
        ["make list.txt --size 12x12 --directions E,S", "an easy one"],
        ['make list.txt --message "Well done"', "one with a hidden message"],
      ),
    )
    .action((list: string, options: MakeOptions) => make(list, options, signal));
}
