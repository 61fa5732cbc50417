import type { DeckProgress } from "../api/deck-types.ts";
import type { InputFile } from "../api/input-types.ts";
import { ParlourError } from "../api/problem.ts";
import { DEFAULT_MEMORY_MIB, DeckSolver } from "../worker/deck-solver.ts";
import type { Host } from "../worker/host.ts";
import { WordsJob } from "../worker/words-job.ts";
import type * as Published from "./parlour.d.ts";

/** Callers in plain JavaScript have no compiler to catch these. */
function demand(condition: boolean, message: string): void {
  if (!condition) throw new TypeError(message);
}

function published({ moves, optimal, lowerBound, seconds }: DeckProgress): Published.DeckProgress {
  return { moves, optimal, lowerBound, seconds };
}

async function solveDeck(host: Host, deck: string, options: Published.DeckOptions) {
  const { target = "", seconds = 10, memoryMiB = DEFAULT_MEMORY_MIB, signal, onProgress } = options;
  demand(typeof deck === "string" && typeof target === "string", "A deck must be a string");
  demand(Number.isFinite(seconds) && seconds > 0, "seconds must be a number above 0");
  demand(Number.isFinite(memoryMiB) && memoryMiB >= 1, "memoryMiB must be a number from 1 up");
  signal?.throwIfAborted();
  const solver = new DeckSolver(host, { memoryMiB });
  try {
    const progress = await solver.solve(deck, {
      target,
      seconds,
      signal,
      onProgress: (now) => onProgress?.(published(now)),
    });
    if (progress.moves !== null) return { ...published(progress), moves: progress.moves };
    signal?.throwIfAborted();
    const cause = `no answer within ${seconds} s`;
    throw new ParlourError({ code: "out-of-time", file: "", line: 0, column: 0, cause });
  } finally {
    solver.close();
  }
}

function inputFile(name: string, source: Published.Source): InputFile {
  if (source instanceof Uint8Array) return { name, bytes: source };
  const isText = typeof source === "string";
  demand(isText || Array.isArray(source), `${name} must be a string, bytes or an array of lines`);
  return { name, bytes: new TextEncoder().encode(isText ? source : source.join("\n")) };
}

/** The JSON has a line for each game. They are parsed apart, as no one string could hold many. */
async function parseResults(json: AsyncIterable<Uint8Array>, signal: AbortSignal | undefined) {
  const decoder = new TextDecoder();
  const games: Published.Game[] = [];
  let frame = "";
  let line = "";
  for await (const chunk of json) {
    signal?.throwIfAborted();
    const pieces = decoder.decode(chunk, { stream: true }).split("\n");
    const unfinished = pieces.pop();
    for (const piece of pieces) {
      line += piece;
      if (line.startsWith('{"width"')) games.push(JSON.parse(line.replace(/,$/, "")));
      else frame += line;
      line = "";
    }
    line += unfinished;
  }
  const { points, missing } = JSON.parse(frame + line) as Published.SearchResults;
  return { points, games, missing };
}

async function searchGrids(
  host: Host,
  sources: [games: Published.Source, words: Published.Source],
  { rule = "lines", q, size, signal }: Published.SearchOptions,
): Promise<Published.SearchResults> {
  demand(["lines", "boggle"].includes(rule), 'rule must be "lines" or "boggle"');
  demand(!q || ["either", "qu", "plain"].includes(q), 'q must be "either", "qu" or "plain"');
  const isSide = (side: number) => side > 0 && side === (side | 0);
  demand(!size || [size.width, size.height].every(isSide), "size needs a whole width and height");
  const games = inputFile("games", sources[0]);
  const words = inputFile("words", sources[1]);
  const job = await WordsJob.start(host, { games, words, rule, q, size }, { signal });
  try {
    return { ...(await parseResults(job.output("json"), signal)), warnings: job.summary.warnings };
  } finally {
    job.close();
  }
}

/** The wasm is compiled at the first call. Each call has workers of its own, and ends them. */
export function libraryOn(openHost: () => Host | Promise<Host>): typeof Published {
  let opened: Host | undefined;
  const host = async () => {
    opened ??= await openHost();
    return opened;
  };
  return {
    ParlourError,
    solveDeck: async (deck, options = {}) => solveDeck(await host(), deck, options),
    searchGrids: async (games, words, options = {}) =>
      searchGrids(await host(), [games, words], options),
  };
}
