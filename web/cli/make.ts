import { type Command, InvalidArgumentError, Option } from "commander";
import { wordsToAvoid } from "../api/offensive.ts";
import { ParlourError } from "../api/problem.ts";
import {
  COPIES_MAX_COUNT,
  LEVELS,
  LISTS,
  type MakeRequest,
  type WordSearch,
  warningsOf,
} from "../api/words-making.ts";
import { DIRECTION_NAMES, type DirectionName } from "../api/words-types.ts";
import { PAPERS, type Paper } from "../paper/page-size.ts";
import { nodeHost } from "../worker/node-host.ts";
import { Remote } from "../worker/remote.ts";
import { encodingOption } from "./encoding.ts";
import { EXIT } from "./failure.ts";
import { checkOutput, readInput, STANDARD_STREAM, writeOutput } from "./files.ts";
import { HOST_FILES } from "./installation.ts";
import { examples, gridSize, seedOption, wholeNumber } from "./options.ts";
import { counted, jsonLine, showAside, showProblem, showWarnings } from "./terminal.ts";

interface MakeOptions extends Omit<MakeRequest, "words"> {
  output?: string;
  paper?: Paper;
  title?: string;
  lowerCase?: boolean;
  json?: boolean;
  encoding?: string;
}

/** Endings that promise a picture or a document. Any other name gets text. */
const OTHER_FORMATS =
  /\.(svgz?|png|jpe?g|gif|webp|bmp|tiff?|avif|heic|e?ps|html?|xml|docx?|odt|rtf|xlsx?|ods|[ct]sv|pptx?|tex|epub|zip)$/i;

const isPdf = ({ output = "" }: MakeOptions) => /\.pdf$/i.test(output);

function directionList(text: string): DirectionName[] {
  const names = text.toUpperCase().match(/[^\s,]+/g) as DirectionName[] | null;
  if (names?.every((name) => DIRECTION_NAMES.includes(name))) return names;
  throw new InvalidArgumentError(`It must be one or more of ${DIRECTION_NAMES.join(",")}.`);
}

/** In any case, since A4 is usually written so. */
function choice(flags: string, description: string, names: readonly string[]): Option {
  const option = new Option(flags, description).choices(names);
  const check = option.parseArg as (text: string, previous: unknown) => string;
  return option.argParser((text, previous) => check(text.toLowerCase(), previous));
}

function checkOptions(options: MakeOptions, command: Command): void {
  const [ending] = options.output?.match(OTHER_FORMATS) ?? [];
  if (ending)
    command.error(`error: ${ending} cannot be written; give -o FILE.pdf, or FILE.txt for text`);
  if (/\.json$/i.test(options.output ?? "") && !options.json)
    command.error("error: give --json to write JSON, or -o FILE.txt for text");
  if (isPdf(options) && options.json) command.error("error: --json cannot be written as a PDF");
  if (!isPdf(options) && (options.paper || options.title !== undefined || options.lowerCase))
    command.error("error: --paper, --title and --lower-case are for a PDF; give -o FILE.pdf");
}

async function* written(puzzles: WordSearch[], options: MakeOptions, signal: AbortSignal) {
  const { paper, title, lowerCase, json } = options;
  if (isPdf(options)) {
    const { writePdf } = await import("../paper/pdf.part.ts");
    yield await writePdf(puzzles, { paper, title, isLowerCase: lowerCase, signal });
    return;
  }
  for (const [index, { warnings: _, text, ...puzzle }] of puzzles.entries())
    yield new TextEncoder().encode(json ? jsonLine(puzzle) : (index > 0 ? "\n" : "") + text);
}

async function make(path: string, options: MakeOptions, signal: AbortSignal) {
  const { output = STANDARD_STREAM, encoding, seed } = options;
  if (options.output) await checkOutput(output, [path]);
  const words = { ...(await readInput(path, signal)), encoding };
  const book = await new Remote(nodeHost(HOST_FILES), "wordTools").useOnce(signal, (tools) =>
    tools.call("make", { ...options, words }, wordsToAvoid()),
  );
  const { puzzles, failures, listCount } = book;
  const [first] = puzzles;
  if (!first && listCount === 1 && failures[0]) throw new ParlourError(failures[0].problem);
  showWarnings(warningsOf(book));
  for (const { problem } of failures) showProblem(problem);
  if (failures.length > 0) process.exitCode = EXIT.unsolved;
  if (!first) return;
  await writeOutput(output, written(puzzles, options, signal), signal);
  showAside(
    puzzles.length === 1
      ? `${first.width}x${first.height}; --seed ${seed} makes it again`
      : `${counted(puzzles.length, "puzzle")}; --seed ${seed} makes them again`,
  );
}

export function addMakeCommand(program: Command, signal: AbortSignal): void {
  program
    .command("make")
    .summary("make a word search, a class set or a book")
    .description(
      "Prints a word search that has each listed word once: the grid, a blank line and the words. " +
        "Each titled list, or each row or column of a CSV, gets a puzzle of its own. " +
        "A list that does not fit is named, the rest are made, and the exit status is 1.",
    )
    .argument("<list>", "the words to hide; - for standard input")
    .addOption(
      choice("--level <level>", "right and down; diagonals too; or all ways, with decoys", LEVELS),
    )
    .option("--size <WxH>", "such as 10 or 12x10 (default: a comfortable square)", gridSize)
    .option("--directions <list>", "such as E,S,SE (default: the level's, or all)", directionList)
    .option("--message <text>", "for the leftover letters to spell")
    .option("--copies <count>", "different grids of each list", wholeNumber(1, COPIES_MAX_COUNT))
    .addOption(choice("--lists <parting>", "how the file parts into lists", LISTS))
    .addOption(seedOption())
    .option("-o, --output <file>", "write there; FILE.pdf gets the sheets, then their keys")
    .addOption(choice("--paper <size>", "of the PDF (default: a4)", PAPERS))
    .option("--title <text>", "of the PDF's sheets, or of a book of several lists")
    .option("--lower-case", "set the PDF in small letters")
    .option("--json", "print JSON, with where each word is")
    .addOption(encodingOption())
    .addHelpText(
      "after",
      examples(
        ["make list.txt > puzzle.txt", "a puzzle, which parlour words solves"],
        ["make list.txt --level easy --size 10", "an easy one"],
        ['make list.txt --message "Well done"', "one with a hidden message"],
        ["make list.txt --copies 25 -o class.pdf", "a class set, with keys"],
        ["make themes.csv -o book.pdf", "a puzzle for each theme"],
      ),
    )
    .action((list: string, options: MakeOptions, command: Command) => {
      checkOptions(options, command);
      return make(list, options, signal);
    });
}
