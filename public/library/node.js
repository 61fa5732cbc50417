// web/worker/node-host.ts
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
function nodeHost(files) {
  return {
    module: new WebAssembly.Module(readFileSync(files.wasm)),
    cores: availableParallelism(),
    spawn() {
      const worker2 = new Worker(files.worker, { execArgv: [] });
      return {
        post: (message, handedOver) => worker2.postMessage(message, handedOver),
        listen: (onMessage) => worker2.on("message", onMessage),
        onCrash: (report) => worker2.on("error", report),
        terminate: () => void worker2.terminate()
      };
    }
  };
}

// web/api/problem.ts
function describeProblem({ file, line, cause }) {
  const place = [file, line > 0 ? `line ${line}` : ""].filter(Boolean).join(", ");
  return place ? `${place}: ${cause}` : cause;
}
var ParlourError = class extends Error {
  name = "ParlourError";
  problem;
  constructor(problem) {
    super(describeProblem(problem));
    this.problem = problem;
  }
};

// web/worker/messages.ts
function parcelsIn(values) {
  return values.flatMap((value) => value?.parcels ?? []).map(({ buffer }) => buffer);
}

// web/worker/remote.ts
var Remote = class {
  thread;
  pending = /* @__PURE__ */ new Map();
  lastId = 0;
  ending;
  constructor(host, name, ...args) {
    this.thread = host.spawn();
    this.thread.listen((message) => this.settle(message));
    this.thread.onCrash((error) => this.close(error));
    this.thread.post({ id: 0, open: name, module: host.module, args }, []);
  }
  get closed() {
    return this.ending !== void 0;
  }
  call(method, ...args) {
    if (this.ending) return Promise.reject(this.ending.reason);
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      this.pending.set(id, { resolve, reject });
      this.thread.post({ id, method, args }, parcelsIn(args));
    });
  }
  /** Ends the worker at once, even in mid-call, and frees its memory. */
  close(reason = new Error("The worker was closed")) {
    if (this.ending) return;
    this.ending = { reason };
    this.thread.terminate();
    for (const call of this.pending.values()) call.reject(reason);
    this.pending.clear();
  }
  settle(response) {
    const call = this.pending.get(response.id);
    if (!call) return;
    this.pending.delete(response.id);
    if ("problem" in response) call.reject(new ParlourError(response.problem));
    else if ("fault" in response) call.reject(new Error(response.fault));
    else call.resolve(response.value);
  }
};

// web/worker/deck-solver.ts
var MIB = 2 ** 20;
var DEFAULT_MEMORY_MIB = 1024;
var MAX_WORKERS = 8;
var LEAST_MIB_A_WORKER = 48;
var PROGRESS_SECONDS = 0.2;
var MAX_SECONDS = 2e6;
var DeckSolver = class {
  host;
  memoryMiB;
  workers = [];
  stopCurrent;
  constructor(host, { memoryMiB } = {}) {
    this.host = host;
    this.memoryMiB = memoryMiB ?? DEFAULT_MEMORY_MIB;
  }
  /**
   * Gives the best answer found by the time there is a proof, the time is up or the signal aborts.
   * Solving the last deck again carries on from there. A solve still running is stopped first.
   */
  solve(deck, options) {
    const { signal } = options;
    this.stopCurrent?.();
    const run = new Run(deck, options);
    return new Promise((resolve, reject) => {
      const end = () => {
        run.over = true;
        clearTimeout(timer);
        signal?.removeEventListener("abort", stop);
      };
      const stop = () => {
        end();
        resolve(run.progress());
      };
      const timer = setTimeout(stop, run.secondsLeft() * 1e3);
      this.stopCurrent = stop;
      signal?.addEventListener("abort", stop);
      if (signal?.aborted) return stop();
      this.lead(run, deck, options.target ?? "").then(stop, (error) => {
        end();
        reject(error);
      });
    });
  }
  /** Stops any solve, and frees the workers and their memory. A later solve starts new ones. */
  close() {
    this.stopCurrent?.();
    for (const worker2 of this.workers) worker2.close();
  }
  team() {
    if (this.workers.length > 0 && !this.workers.some(({ closed }) => closed)) return this.workers;
    for (const worker2 of this.workers) worker2.close();
    const affordable = Math.floor(this.memoryMiB / LEAST_MIB_A_WORKER);
    const workers = Math.max(1, Math.min(this.host.cores, MAX_WORKERS, affordable));
    const memoryBytes = Math.floor(this.memoryMiB * MIB / workers);
    this.workers = Array.from(
      { length: workers },
      (_, worker2) => new Remote(this.host, "deckSearch", { worker: worker2, workers, memoryBytes })
    );
    return this.workers;
  }
  /** Passes notes round the team. Every call goes to all workers at once, which keeps them in step. */
  async lead(run, deck, target) {
    const team = this.team();
    try {
      await Promise.all(team.map((worker2) => worker2.call("begin", deck, target)));
      let reports = [];
      while (!run.over) {
        const secondsLeft = run.secondsLeft();
        const notesFor = (index) => reports.flatMap(({ parcels }) => parcels[index] ?? []);
        reports = await Promise.all(
          team.map(
            (worker2, index) => worker2.call("step", { parcels: notesFor(index), secondsLeft })
          )
        );
        if (!run.over) run.hear(reports);
        if (reports.every(({ parcels }) => parcels.length === 0)) return;
      }
    } catch (error) {
      const refused = error instanceof ParlourError && error.problem.code !== "out-of-memory";
      if (!refused) for (const worker2 of team) worker2.close(error);
      throw error;
    }
  }
};
var Run = class {
  over = false;
  start = performance.now();
  options;
  latest;
  constructor(deck, options) {
    this.options = options;
    this.latest = { deck, moves: null, answer: null, optimal: false, lowerBound: 0, seconds: 0 };
  }
  progress() {
    return { ...this.latest, seconds: (performance.now() - this.start) / 1e3 };
  }
  secondsLeft() {
    return Math.max(0, Math.min(this.options.seconds, MAX_SECONDS) - this.progress().seconds);
  }
  hear(reports) {
    const now = this.progress();
    for (const { answer: answer2, lowerBound: lowerBound2 } of reports) {
      now.lowerBound = lowerBound2;
      if (answer2 === "" || answer2.length >= (now.answer?.length ?? Infinity)) continue;
      now.answer = answer2;
      now.moves = answer2.replace(/\d+$/, "");
    }
    now.optimal = now.moves?.length === now.lowerBound;
    const { answer, lowerBound, seconds } = this.latest;
    const isNews = now.answer !== answer || now.lowerBound !== lowerBound;
    if (!isNews && now.seconds - seconds < PROGRESS_SECONDS) return;
    this.latest = now;
    this.options.onProgress?.(now);
  }
};

// web/api/words-types.ts
var TIMING_SECONDS = 5;

// web/worker/words-job.ts
var SLICE_SECONDS = 0.05;
var LONG_PASS_SECONDS = 1;
var WordsJob = class _WordsJob {
  summary;
  remote;
  constructor(remote, summary) {
    this.remote = remote;
    this.summary = summary;
  }
  /** Reads both files and makes one pass. An abort rejects at once, with the signal's reason. */
  static async start(host, request, { signal, onProgress } = {}) {
    signal?.throwIfAborted();
    const remote = new Remote(host, "wordsSearch", request);
    const stop = () => remote.close(signal?.reason);
    signal?.addEventListener("abort", stop);
    try {
      for (; ; ) {
        const { done, fraction } = await remote.call("search", SLICE_SECONDS);
        if (done) return new _WordsJob(remote, await remote.call("summary"));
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
  game(index, maxHits, area) {
    return this.remote.call("game", index, maxHits, area);
  }
  /** The indexes of the games in which `word` was found. */
  find(word) {
    return this.remote.call("find", word);
  }
  /** The timing of the passes made so far. */
  timing() {
    return this.remote.call("timing");
  }
  /**
   * Runs the contest's timing loop, during which other calls are still answered. An abort resolves
   * with the timing so far, and a later call goes on from there.
   */
  async time({ signal, onProgress } = {}) {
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
  async *output(format) {
    const output = await this.remote.call("startOutput", format);
    for (; ; ) {
      const chunk = await this.remote.call("moreOutput", output);
      if (chunk.length === 0) return;
      yield chunk;
    }
  }
  close() {
    this.remote.close();
  }
};

// web/library/library.ts
function demand(condition, message) {
  if (!condition) throw new TypeError(message);
}
function published({ moves, optimal, lowerBound, seconds }) {
  return { moves, optimal, lowerBound, seconds };
}
async function solveDeck(host, deck, options) {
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
      onProgress: (now) => onProgress?.(published(now))
    });
    if (progress.moves !== null) return { ...published(progress), moves: progress.moves };
    signal?.throwIfAborted();
    const cause = `no answer within ${seconds} s`;
    throw new ParlourError({ code: "out-of-time", file: "", line: 0, column: 0, cause });
  } finally {
    solver.close();
  }
}
function inputFile(name, source) {
  if (source instanceof Uint8Array) return { name, bytes: source };
  const isText = typeof source === "string";
  demand(isText || Array.isArray(source), `${name} must be a string, bytes or an array of lines`);
  return { name, bytes: new TextEncoder().encode(isText ? source : source.join("\n")) };
}
async function parseResults(json, signal) {
  const decoder = new TextDecoder();
  const games = [];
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
  const { points, missing } = JSON.parse(frame + line);
  return { points, games, missing };
}
async function searchGrids(host, sources, { rule = "lines", q, size, signal }) {
  demand(["lines", "boggle"].includes(rule), 'rule must be "lines" or "boggle"');
  demand(!q || ["either", "qu", "plain"].includes(q), 'q must be "either", "qu" or "plain"');
  const isSide = (side) => side > 0 && side === (side | 0);
  demand(!size || [size.width, size.height].every(isSide), "size needs a whole width and height");
  const games = inputFile("games", sources[0]);
  const words = inputFile("words", sources[1]);
  const job = await WordsJob.start(host, { games, words, rule, q, size }, { signal });
  try {
    return { ...await parseResults(job.output("json"), signal), warnings: job.summary.warnings };
  } finally {
    job.close();
  }
}
function libraryOn(openHost) {
  let opened;
  const host = async () => {
    opened ??= await openHost();
    return opened;
  };
  return {
    ParlourError,
    solveDeck: async (deck, options = {}) => solveDeck(await host(), deck, options),
    searchGrids: async (games, words, options = {}) => searchGrids(await host(), [games, words], options)
  };
}

// web/library/node.ts
var wasm = new URL("../node/parlour.wasm", import.meta.url);
var worker = new URL("../node/worker.js", import.meta.url);
var { solveDeck: solveDeck2, searchGrids: searchGrids2, ParlourError: ParlourError2 } = libraryOn(() => nodeHost({ wasm, worker }));
export {
  ParlourError2 as ParlourError,
  searchGrids2 as searchGrids,
  solveDeck2 as solveDeck
};
