import { signal } from "@preact/signals";
import { randomSeed } from "../../../api/seed.ts";
import type { GameDetail } from "../../../api/words-types.ts";
import { findBest } from "../../../worker/best-board.ts";
import type { Runtime } from "../../shared/runtime.ts";
import { exactFile, textFile } from "../../shared/source.ts";
import { type Result, requestFor } from "../job.ts";
import { rowsOf } from "../picture/tiles.ts";
import type { WordsModel } from "../words-model.ts";
import { type Inputs, titleOf, withGames } from "../work.ts";

export type Board = Pick<GameDetail, "width" | "height" | "tiles" | "points">;

type OnFault = (error: unknown) => void;

/** A search that nobody stops must not run down a battery. */
const MOST_SECONDS = 60;

/** A board that has led for this long is saved, so that a reload loses little. */
const SAVING_PAUSE_MS = 2000;

function gridOf(board: Board, name: string): Inputs {
  const rows = rowsOf(board).map((row) => `${row.map((tile) => tile || ".").join(" ")} \n`);
  return withGames(exactFile(name, rows.join("")), { width: board.width, height: board.height });
}

/** The result's inputs with another board. A list that shared the grid's file gets one of its own. */
export async function inputsWith(
  runtime: Runtime,
  { inputs, summary }: Result,
  board: Board,
  name: string,
): Promise<Inputs> {
  const { games } = inputs;
  if (summary.list !== "own" || !games) return { ...inputs, ...gridOf(board, name) };
  const [first, last] = summary.reading.gridLines;
  const text = await runtime.use("inputTools", (tools) => tools.call("decode", games));
  const list = text.split(/\r*\n|\r/).map((line, at) => (at + 1 < first || at >= last ? line : ""));
  return { ...inputs, ...gridOf(board, name), words: textFile(games.name, list.join("\n")) };
}

/** The search for a better board than an item's one. What it finds becomes the item's, as one step. */
export class Improvement {
  readonly first: Board;
  readonly best;
  readonly locked = signal<readonly number[]>([]);
  readonly boardsTried = signal(0);
  readonly isRunning = signal(false);
  private readonly model: WordsModel;
  private readonly result: Result;
  private readonly inputs: Inputs;
  private readonly onFault: OnFault;
  private saved: Board;
  private stopper: AbortController | undefined;
  private savingTimer: ReturnType<typeof setTimeout> | undefined;

  static async open(model: WordsModel, result: Result, onFault: OnFault): Promise<Improvement> {
    const board = await result.job.game(0, 0);
    const inputs = await inputsWith(model.shell.runtime, result, board, "Improved board");
    return new Improvement(model, result, board, inputs, onFault);
  }

  private constructor(
    model: WordsModel,
    result: Result,
    board: Board,
    inputs: Inputs,
    onFault: OnFault,
  ) {
    this.model = model;
    this.result = result;
    this.inputs = inputs;
    this.onFault = onFault;
    this.first = this.saved = board;
    this.best = signal(board);
    model.item.endRun();
  }

  /** Goes on from the best board so far. */
  start(): void {
    this.stopper?.abort();
    const stopper = new AbortController();
    this.stopper = stopper;
    this.isRunning.value = this.model.search.isCrowded.value = true;
    this.model.search.stopTiming();
    this.search(stopper.signal).then(
      () => stopper.signal.aborted || this.stop(),
      (error) => stopper.signal.aborted || this.onFault(error),
    );
  }

  stop(): void {
    this.stopper?.abort();
    this.save();
    this.isRunning.value = this.model.search.isCrowded.value = false;
  }

  toggleLock(tile: number): void {
    const locked = this.locked.value;
    this.locked.value = locked.includes(tile)
      ? locked.filter((it) => it !== tile)
      : [...locked, tile];
    if (this.isRunning.value) this.start();
  }

  private async search(signal: AbortSignal): Promise<void> {
    const { width } = this.first;
    const { builtIn, summary } = this.result;
    const triedBefore = this.boardsTried.value;
    const request = {
      ...(await requestFor({ ...this.inputs, ...gridOf(this.best.value, "The board"), builtIn })),
      ...summary.rules,
      locked: this.locked.value.map((tile) => ({ x: tile % width, y: Math.floor(tile / width) })),
      seed: randomSeed(),
    };
    await findBest(await this.model.shell.runtime.host(), request, {
      seconds: MOST_SECONDS,
      signal,
      onProgress: ({ board }) => {
        this.boardsTried.value = triedBefore + board.boardsTried;
        if (!signal.aborted && board.points > this.best.value.points) this.take(board);
      },
    });
  }

  private take(board: Board): void {
    this.best.value = board;
    clearTimeout(this.savingTimer);
    this.savingTimer = setTimeout(() => this.save(), SAVING_PAUSE_MS);
  }

  private save(): void {
    const { item } = this.model;
    const board = this.best.value;
    clearTimeout(this.savingTimer);
    if (board === this.saved) return;
    this.saved = board;
    const inputs = { ...this.inputs, ...gridOf(board, "Improved board") };
    const title = titleOf(item.work.value, this.result.summary.title) || undefined;
    item.edit("Improve the board", { inputs, title }, { chosen: {} });
  }
}
