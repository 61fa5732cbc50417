// A request in which the grid, the list or both are pictures, for front ends that ask no questions.
import type { InputFile } from "../api/input-types.ts";
import type { Problem } from "../api/problem.ts";
import type { WordsRequest } from "../api/words-types.ts";
import type { Host } from "../worker/host.ts";
import { WordsJob } from "../worker/words-job.ts";
import { pictureFormatOf } from "./format.ts";
import { openScanner, type PictureOptions, readList, readPuzzle } from "./reading.ts";
import {
  gridRequest,
  listFile,
  listNameFor,
  mendedTiles,
  tileNotes,
  wordNotes,
} from "./transcript.ts";
import type { PageTranscript, ReadTile, Transcript } from "./types.ts";

/** Any list will do, to have the reader give a grid's tiles. */
const ANY_LIST: InputFile = { name: "", bytes: new TextEncoder().encode("A"), form: "exact" };

async function ask<Answer>(job: Promise<WordsJob>, question: (job: WordsJob) => Answer) {
  const started = await job;
  try {
    return await question(started);
  } finally {
    started.close();
  }
}

/** The first grid of a request, as the reader has it. */
export async function gridOf(host: Host, request: WordsRequest, signal?: AbortSignal) {
  const job = WordsJob.start(host, { ...request, words: ANY_LIST }, { signal });
  const { width, height, tiles } = await ask(job, (job) => job.game(0, 0));
  return { width, height, tiles };
}

/** The transcript's tiles, once the request's list has settled what doubts it can. */
export async function settledTiles(
  host: Host,
  request: WordsRequest,
  transcript: Transcript,
  signal?: AbortSignal,
): Promise<ReadTile[]> {
  const { tiles } = transcript;
  if (!request.words || !tiles.some(({ isDoubtful }) => isDoubtful)) return tiles;
  const asRead = { ...request, ...gridRequest(request.games.name, transcript) };
  const near = await ask(WordsJob.start(host, asRead, { signal }), (job) => job.summary.near);
  if (near.length === 0) return tiles;
  const scanner = await openScanner(host);
  const mends = await scanner.useOnce(signal, (it) => it.call("believedMends", tiles, near));
  if (mends.length === 0) return tiles;
  // Each mend may bring another word within one tile.
  return settledTiles(host, request, { ...transcript, tiles: mendedTiles(tiles, mends) }, signal);
}

export interface Transcribed {
  /** With text in place of each picture. */
  request: WordsRequest;
  /** If the grid was a picture. */
  transcript: PageTranscript | undefined;
  warnings: Problem[];
}

export async function transcribe(
  host: Host,
  given: WordsRequest,
  options: PictureOptions,
): Promise<Transcribed> {
  const { games } = given;
  const { signal } = options;
  const request = { ...given, kind: given.kind ?? (given.rule ? undefined : "word-search") };
  const transcript = pictureFormatOf(games) && (await readPuzzle(host, games, options));
  if (transcript) Object.assign(request, gridRequest(games.name, transcript));

  let words = given.words ? [] : (transcript?.words ?? []);
  if (given.words && pictureFormatOf(given.words)) {
    const grid = await gridOf(host, request, signal);
    const page = transcript ? undefined : options.page;
    ({ words } = await readList(host, given.words, grid, { ...options, page }));
  }
  const listName = given.words?.name ?? listNameFor(games.name);
  request.words = listFile(listName, words) ?? given.words;

  if (transcript) {
    transcript.tiles = await settledTiles(host, request, transcript, signal);
    Object.assign(request, gridRequest(games.name, transcript));
  }
  const tileWarnings = transcript ? tileNotes(games.name, transcript) : [];
  return { request, transcript, warnings: [...tileWarnings, ...wordNotes(listName, words)] };
}
