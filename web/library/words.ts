import * as v from "valibot";
import { refusal } from "../api/problem.ts";
import { hasPicture } from "../picture/format.ts";
import { WordsJob } from "../worker/words-job.ts";
import {
  checked,
  Encoding,
  optionsOf,
  RULE_OPTIONS,
  Signal,
  Size,
  Switch,
  wholeNumber,
} from "./arguments.ts";
import { libraryHost } from "./host.ts";
import { namingOptions, withOptions } from "./problems.ts";
import type * as Published from "./published/words.d.ts";
import { gamesFile, inputFile } from "./source.ts";

/** As objects, more would overflow Node's heap, which ends the whole process. */
const MOST_HITS = 25_000_000;

/** Engines keep one copy of a shorter string by themselves. */
const LONGEST_SHARED_STRING = 10;

/** See FORMAT_RECORDS in c/words/output.h. */
type OutputRecord = Published.Game | Published.Hit | string;

async function gather(job: WordsJob, listsMissing: boolean, signal: AbortSignal | undefined) {
  const games: Published.Game[] = [];
  const missing: string[] = [];
  const longWords = new Map<string, Published.Hit>();
  for await (const piece of job.output("records", listsMissing)) {
    signal?.throwIfAborted();
    for (const record of JSON.parse(new TextDecoder().decode(piece)) as OutputRecord[]) {
      if (typeof record === "string") missing.push(record);
      else if ("hits" in record) games.push(record);
      else games.at(-1)?.hits.push(sharingStrings(record, longWords));
    }
  }
  return { games, ...(listsMissing && { missing }) };
}

/** A long word may occur millions of times. */
function sharingStrings(hit: Published.Hit, firstHits: Map<string, Published.Hit>) {
  if (hit.entry.length <= LONGEST_SHARED_STRING) return hit;
  const first = firstHits.get(hit.word);
  if (first) return Object.assign(hit, { word: first.word, entry: first.entry });
  firstHits.set(hit.word, hit);
  return hit;
}

const SearchOptions = optionsOf(
  {
    ...RULE_OPTIONS,
    size: Size,
    gridLines: v.message(
      v.strictTuple([wholeNumber(1), wholeNumber(1)]),
      "a first and a last line",
    ),
    missing: Switch,
    encoding: Encoding,
    page: wholeNumber(1),
    signal: Signal,
  },
  '{ rule: "boggle" }',
);

async function search(
  games: Published.Source,
  words?: Published.Source | null,
  options?: Published.SearchOptions,
) {
  const {
    missing = true,
    encoding,
    page,
    signal,
    ...rules
  } = checked("The options", SearchOptions, options);
  const request = {
    games: gamesFile(games, encoding),
    words: words === undefined || words === null ? undefined : inputFile("words", words, encoding),
    ...rules,
  };
  const host = await libraryHost();
  const read = hasPicture(request)
    ? await (await import("../picture/pictures.part.ts")).transcribe(host, request, {
        page,
        signal,
      })
    : { request, warnings: [] };
  const job = await WordsJob.start(host, read.request, { signal }).catch((error) => {
    if (error?.problem?.code === "no-list")
      throw new TypeError("words must be given, as games holds no list");
    throw error;
  });
  try {
    const { title, rules: used, points, hitCount, near, warnings } = job.summary;
    if (hitCount > MOST_HITS) {
      const cause = `the words occur ${hitCount} times, and the library returns at most ${MOST_HITS}; the command line has no such limit`;
      throw refusal("too-many-occurrences", "games", cause);
    }
    return {
      title,
      rules: used,
      points,
      ...(await gather(job, missing, signal)),
      near: near.map(({ entry, x, y, direction }) => ({ entry, x, y, direction })),
      warnings: [...read.warnings, ...warnings].map(withOptions),
    };
  } finally {
    job.close();
  }
}

export const searchGrids = namingOptions(search) as typeof Published.searchGrids;
