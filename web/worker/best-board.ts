import type { BestBoard, BestRequest } from "../api/board-search.ts";
import type { InputFile } from "../api/input-types.ts";
import type { Problem } from "../api/problem.ts";
import type { WantedList, WordsDescription } from "../api/words-types.ts";
import type { Host } from "./host.ts";
import { Remote } from "./remote.ts";

export interface BestOutcome {
  board: BestBoard;
  description: WordsDescription;
  warnings: Problem[];
}

export interface BestOptions {
  /** Counted from the call. However few, there is a board at the end. */
  seconds: number;
  workers?: number | undefined;
  /** Ends the search with the best board so far, or with the signal's reason if there is none. */
  signal?: AbortSignal | undefined;
  /** Loads a built-in list, for a request that has no other. */
  builtIn?: ((name: WantedList) => Promise<InputFile>) | undefined;
  onProgress?: ((soFar: BestOutcome) => void) | undefined;
}

/** How long a worker goes between reports. */
const SLICE_SECONDS = 0.1;
const SLICE_GROWTH_SECONDS = 0.01;

/** Runs a search on each core. They share nothing, since each starts afresh again and again. */
export async function findBest(
  host: Host,
  request: BestRequest,
  options: BestOptions,
): Promise<BestOutcome> {
  const { seconds, workers = host.cores, signal, builtIn, onProgress } = options;
  signal?.throwIfAborted();
  const end = performance.now() + seconds * 1000;
  const secondsLeft = () => (end - performance.now()) / 1000;
  const team = Array.from(
    { length: Math.min(workers, host.cores) },
    () => new Remote(host, "boardSearch", request),
  );
  const tried = team.map(() => 0);
  let best: BestOutcome | undefined;

  async function work(remote: Remote<"boardSearch">, worker: number): Promise<void> {
    const description = await remote.call("describe");
    const { list } = description;
    if (builtIn && (list === "short" || list === "full")) {
      await remote.call("giveList", await builtIn(list));
    }
    const warnings = await remote.call("begin", worker);
    for (let turn = 0; ; turn++) {
      // Short at first, since that is when the score climbs fastest.
      const slice = Math.min(turn * SLICE_GROWTH_SECONDS, SLICE_SECONDS, secondsLeft());
      const { board, isDone } = await remote.call("search", slice);
      tried[worker] = board.boardsTried;
      const leader = best && best.board.points >= board.points ? best.board : board;
      const boardsTried = tried.reduce((sum, boards) => sum + boards);
      best = { board: { ...leader, boardsTried }, description, warnings };
      onProgress?.(best);
      if (isDone || secondsLeft() <= 0) return;
    }
  }

  const stop = () => {
    for (const remote of team) remote.close(signal?.reason);
  };
  signal?.addEventListener("abort", stop);
  try {
    await Promise.all(team.map(work));
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
  if (!best) throw signal?.reason;
  return best;
}
