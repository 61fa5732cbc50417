import type { InputFile } from "../api/input-types.ts";
import type { HuntState, RoundScore, Stroke } from "../api/play-types.ts";
import type { Settlement, WordsJudgement } from "../api/words-rulings.ts";
import {
  type Area,
  type GameDetail,
  type OutputFormat,
  TIMING_SECONDS,
  type Timing,
  type WantedList,
  type WordsDescription,
  type WordsProgress,
  type WordsRequest,
  type WordsSummary,
} from "../api/words-types.ts";
import type { Host } from "./host.ts";
import { Remote } from "./remote.ts";

interface Watching<Progress> {
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

interface Starting extends Watching<WordsProgress> {
  /** Loads a built-in list, for a puzzle that has no other. Without it, such a puzzle is refused. */
  builtIn?: ((name: WantedList) => Promise<InputFile>) | undefined;
  /** Told what the files are, before they are searched. */
  onRead?: ((description: WordsDescription) => void) | undefined;
}

/** How long the worker goes between reports, and so how long another call may have to wait. */
const SLICE_SECONDS = 0.05;

/** By the contest's rules, a pass that takes this long is not repeated. */
const LONG_PASS_SECONDS = 1;

/** A finished search, held by a worker of its own until `close`. */
export class WordsJob {
  readonly summary: WordsSummary;
  private readonly remote: Remote<"wordsSearch">;

  private constructor(remote: Remote<"wordsSearch">, summary: WordsSummary) {
    this.remote = remote;
    this.summary = summary;
  }

  /** Reads the files, and searches nothing. */
  static read(host: Host, request: WordsRequest, signal?: AbortSignal): Promise<WordsDescription> {
    return new Remote(host, "wordsSearch", request).useOnce(signal, (it) => it.call("describe"));
  }

  /** Reads both files and makes one pass. An abort rejects at once, with the signal's reason. */
  static async start(
    host: Host,
    request: WordsRequest,
    { signal, onProgress, onRead, builtIn }: Starting = {},
  ): Promise<WordsJob> {
    signal?.throwIfAborted();
    const remote = new Remote(host, "wordsSearch", request);
    const stop = () => remote.close(signal?.reason);
    signal?.addEventListener("abort", stop);
    try {
      const description = await remote.call("describe");
      onRead?.(description);
      const { list } = description;
      if (builtIn && (list === "short" || list === "full")) {
        await remote.call("giveList", await builtIn(list));
      }
      for (;;) {
        const { done, fraction } = await remote.call("search", SLICE_SECONDS);
        if (done) return new WordsJob(remote, await remote.call("summary"));
        onProgress?.({ fraction });
      }
    } catch (error) {
      remote.close(error);
      throw error;
    } finally {
      signal?.removeEventListener("abort", stop);
    }
  }

  /** With an `area`, the hits are only those that cover a tile in it. */
  game(index: number, maxHits?: number, area?: Area): Promise<GameDetail> {
    return this.remote.call("game", index, maxHits, area);
  }

  /** The indexes of the games in which `word` was found. */
  find(word: string): Promise<Uint32Array> {
    return this.remote.call("find", word);
  }

  /** Whether a word counts in a game. It refuses text with digits or symbols, as `not-a-word`. */
  settle(game: number, typed: string): Promise<Settlement> {
    return this.remote.call("settle", game, typed);
  }

  /** A word search as it stands after a player's strokes. */
  hunt(game: number, strokes: Stroke[]): Promise<HuntState> {
    return this.remote.call("hunt", game, strokes);
  }

  /** Each list is one player's words on a board. */
  scoreRound(game: number, lists: string[]): Promise<RoundScore> {
    return this.remote.call("scoreRound", game, lists);
  }

  /** What a path of the game's tiles spells. */
  spellPath(game: number, tiles: number[]): Promise<string> {
    return this.remote.call("spellPath", game, tiles);
  }

  /** Checks a contest entry against this search. It refuses a file that has no results. */
  judge(results: InputFile, maxFaults?: number): Promise<WordsJudgement> {
    return this.remote.call("judge", results, maxFaults);
  }

  /** The games file's text, with the tiles of one of the summary's near misses put right. */
  mended(near: number): Promise<string> {
    return this.remote.call("mended", near);
  }

  /** The timing of the passes made so far. */
  timing(): Promise<Timing> {
    return this.remote.call("timing");
  }

  /**
   * Runs the contest's timing loop, during which other calls are still answered. An abort resolves
   * with the timing so far, and a later call goes on from there.
   */
  async time({ signal, onProgress }: Watching<Timing> = {}): Promise<Timing> {
    let timing = await this.timing();
    if (timing.passes === 1 && timing.seconds - timing.indexSeconds >= LONG_PASS_SECONDS) {
      return timing;
    }
    while (timing.seconds < TIMING_SECONDS && !signal?.aborted) {
      timing = await this.remote.call("repeat", SLICE_SECONDS);
      onProgress?.(timing);
    }
    return timing;
  }

  /** `results.txt` or JSON, with the average time of the passes made so far. */
  async *output(
    format: OutputFormat,
    listsMissing = true,
  ): AsyncGenerator<Uint8Array<ArrayBuffer>> {
    const output = await this.remote.call("startOutput", format, listsMissing);
    for (;;) {
      const chunk = await this.remote.call("moreOutput", output);
      if (chunk.length === 0) return;
      yield chunk;
    }
  }

  close(): void {
    this.remote.close();
  }
}
