import { type Command, Option } from "commander";
import { refusal } from "../api/problem.ts";
import type { WordsRequest } from "../api/words-types.ts";
import { pictureFormatOf } from "../picture/format.ts";
import { MAX_PAGES } from "../picture/types.ts";
import type { Host } from "../worker/host.ts";
import { nodeHost } from "../worker/node-host.ts";
import { checkOutput, readInput, STANDARD_STREAM, writeOutput } from "./files.ts";
import { HOST_FILES } from "./installation.ts";
import { examples, wholeNumber } from "./options.ts";
import { showNotice, showProgress, showWarnings } from "./terminal.ts";

interface ReadOptions {
  page?: number;
  output?: string;
}

export const pageOption = () =>
  new Option("--page <n>", "the page of a PDF (default: the first with a grid)").argParser(
    wholeNumber(1, MAX_PAGES),
  );

/** Reads a request's pictures, and says what was doubtful in them. */
export async function readPictures(
  host: Host,
  request: WordsRequest,
  page: number | undefined,
  signal: AbortSignal,
) {
  const { transcribe } = await import("../picture/pictures.part.ts");
  const read = await transcribe(host, request, {
    page,
    signal,
    onProgress({ page, pageCount, fraction = 0 }) {
      const what = pageCount > 1 ? `page ${page} of ${pageCount}` : "the picture";
      showProgress(`Reading ${what}: ${Math.floor(100 * fraction)}%`);
    },
  });
  const { transcript } = read;
  if (page === undefined && transcript && transcript.pageCount > 1) {
    showNotice(`read page ${transcript.page} of ${transcript.pageCount} (--page chooses another)`);
  }
  showWarnings(read.warnings);
  return read;
}

async function read(paths: string[], options: ReadOptions, signal: AbortSignal) {
  const { page, output = STANDARD_STREAM } = options;
  const files = await Promise.all(paths.map((path) => readInput(path, signal)));
  const [games, list] = files;
  const text = files.find((file) => !pictureFormatOf(file));
  if (text || !games) throw refusal("not-a-picture", text?.name ?? "", "this is no picture or PDF");
  await checkOutput(output, paths);
  const host = nodeHost(HOST_FILES);
  const { request } = await readPictures(host, { games, words: list }, page, signal);
  async function* puzzle() {
    yield request.games.bytes;
    if (request.words) yield* [new TextEncoder().encode("\n"), request.words.bytes];
  }
  await writeOutput(output, puzzle(), signal);
}

export function addReadCommand(program: Command, signal: AbortSignal): void {
  program
    .command("read")
    .summary("turn a picture or a PDF of a word search into text")
    .description(
      "Writes the title, grid and list of a pictured word search as text, to mend or to keep.",
    )
    .argument("<picture>", "a PNG, JPEG or PDF; - for standard input")
    .argument("[list]", "another, that has its word list")
    .addOption(pageOption())
    .option("-o, --output <file>", "write here, not to standard output")
    .addHelpText(
      "after",
      examples(
        ["read photo.jpg -o puzzle.txt", "then mend it, and solve it with parlour words"],
        ["read book.pdf --page 12", "print one page's puzzle"],
      ),
    )
    .action((picture: string, list: string | undefined, options: ReadOptions) =>
      read(list === undefined ? [picture] : [picture, list], options, signal),
    );
}
