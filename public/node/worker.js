// web/worker/node-worker.ts
import { parentPort } from "node:worker_threads";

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

// web/api/engine.ts
var MAX_MEMORY_BYTES = 2 ** 31;
var Engine = class {
  exports;
  session;
  constructor(module, memoryLimit = MAX_MEMORY_BYTES) {
    this.exports = new WebAssembly.Instance(module).exports;
    this.exports._initialize();
    this.session = this.exports.session_open(Math.min(memoryLimit, MAX_MEMORY_BYTES));
    if (this.session === 0) throw new RangeError("WebAssembly has no memory to start with");
  }
  /** Copies input into the instance. */
  put(input) {
    const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
    const pointer = this.exports.session_take(this.session, bytes.length);
    this.check(pointer);
    this.view(pointer, bytes.length).set(bytes);
    return [pointer, bytes.length];
  }
  /** A window on the instance's memory, valid until the next call into it. */
  view(pointer, length) {
    return new Uint8Array(this.exports.memory.buffer, pointer, length);
  }
  /** Runs `work`, then gives back all the memory that it took. */
  scoped(work) {
    const mark = this.exports.session_mark(this.session);
    try {
      return work();
    } finally {
      this.exports.session_release(this.session, mark);
    }
  }
  /** The last reply, valid until the next call into the instance. */
  reply() {
    const { exports, session } = this;
    return this.view(exports.session_reply_data(session), exports.session_reply_length(session));
  }
  replyText() {
    return new TextDecoder().decode(this.reply());
  }
  replyJson() {
    return JSON.parse(this.replyText());
  }
  /** Throws the reported error, blaming `file`, if an export returned false or NULL. */
  check(succeeded, file = "") {
    if (succeeded) return;
    const { error } = this.takeReport();
    throw error ? new ParlourError({ ...error, file }) : new Error("A call failed with no reason");
  }
  /** Takes the warnings reported so far. This replaces the reply, so read that first. */
  takeWarnings(file = "") {
    return this.takeReport().warnings.map((warning) => ({ ...warning, file }));
  }
  takeReport() {
    this.exports.session_take_report(this.session);
    return this.replyJson();
  }
};

// web/api/deck-search.ts
var SLICE_SECONDS = 0.04;
var WORK_BETWEEN_LOOKS_AT_THE_CLOCK = 1e6;
var DeckSearch = class {
  engine;
  search;
  workers;
  constructor(module, { worker, workers, memoryBytes }) {
    this.workers = workers;
    this.engine = new Engine(module, memoryBytes);
    this.search = this.engine.exports.deck_search_open(this.engine.session, worker, workers);
    this.engine.check(this.search);
  }
  begin(deck, target) {
    const { engine, search } = this;
    engine.exports.deck_search_rest(search);
    const texts = [...engine.put(deck), ...engine.put(target)];
    engine.check(engine.exports.deck_search_begin(engine.session, search, ...texts));
  }
  /** Reads the notes, and works for one slice. */
  step({ parcels: notes, secondsLeft }) {
    const { engine, search } = this;
    const { exports, session } = engine;
    for (const note of notes) {
      engine.view(exports.deck_search_inbox(search), note.length).set(note);
      exports.deck_search_read_inbox(search);
    }
    const goesOn = exports.deck_search_confer(session, search, secondsLeft);
    const parcels = goesOn ? this.copies(this.work(secondsLeft), notes) : [];
    exports.deck_search_answer(session, search);
    const answer = engine.replyText();
    if (answer === "") engine.check(goesOn);
    const lowerBound = exports.deck_search_lower_bound(search);
    return { parcels, answer, lowerBound };
  }
  work(secondsLeft) {
    const { engine, search } = this;
    const slice = Math.min(SLICE_SECONDS, secondsLeft / 2);
    const start = performance.now();
    let seconds = 0;
    let goesOn = true;
    while (goesOn && seconds <= slice) {
      goesOn = engine.exports.deck_search_work(search, WORK_BETWEEN_LOOKS_AT_THE_CLOCK) !== 0;
      seconds = (performance.now() - start) / 1e3;
    }
    engine.exports.deck_search_write_note(engine.session, search, seconds);
    return engine.reply();
  }
  /** Notes read are written over, or their garbage would add hundreds of MiB to the memory used. */
  copies(note, used) {
    return Array.from({ length: this.workers }, (_, worker) => {
      const old = used[worker]?.buffer;
      const buffer = old && old.byteLength >= note.length ? old : new ArrayBuffer(2 * note.length);
      const copy = new Uint8Array(buffer, 0, note.length);
      copy.set(note);
      return copy;
    });
  }
};

// web/api/deck-tools.ts
var ANY_DEPTH = -1;
var DeckTools = class {
  engine;
  constructor(module) {
    this.engine = new Engine(module);
  }
  read({ name: file, bytes }) {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.decks_read(engine.session, ...engine.put(bytes)), file);
      const entries = engine.replyJson().map(
        (entry) => entry.problem ? { ...entry, problem: { ...entry.problem, file } } : entry
      );
      return { entries, warnings: engine.takeWarnings(file) };
    });
  }
  /** `moves` may be `SCF`, `SCF3`, `0` or empty. */
  replay(deck, moves, target = "") {
    const { engine } = this;
    return engine.scoped(() => {
      const texts = [...engine.put(deck), ...engine.put(target), ...engine.put(moves)];
      engine.check(engine.exports.deck_replay(engine.session, ...texts));
      const { steps, ...rest } = engine.replyJson();
      return {
        ...rest,
        decks: steps.map(([order]) => order),
        inPlace: steps.map(([, count]) => count)
      };
    });
  }
  /** Null when the deck can be solved. */
  obstacle(deck, target = "") {
    const { engine } = this;
    return engine.scoped(() => {
      const texts = [...engine.put(deck), ...engine.put(target)];
      engine.check(engine.exports.deck_obstacle(engine.session, ...texts));
      const { problem, places } = engine.replyJson();
      return problem && { problem: { ...problem, file: "" }, places };
    });
  }
  scramble(size, { moves = ANY_DEPTH, count, seed }) {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.deck_scramble(engine.session, size, moves, count, seed));
      return engine.replyJson();
    });
  }
};

// web/api/input-tools.ts
var InputTools = class {
  engine;
  constructor(module) {
    this.engine = new Engine(module);
  }
  /** The content decides where it is clear, and otherwise the name. Refuses an empty file. */
  identify({ name, bytes }) {
    const { engine } = this;
    return engine.scoped(() => {
      const texts = [...engine.put(bytes), ...engine.put(name)];
      engine.check(engine.exports.input_identify(engine.session, ...texts), name);
      return engine.replyText();
    });
  }
  /** The file's text, whatever its encoding, with its line ends as they are. */
  decode({ name, bytes }) {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.input_decode(engine.session, ...engine.put(bytes)), name);
      return engine.replyText();
    });
  }
};

// web/api/words-search.ts
var RULES = { lines: 0, boggle: 1 };
var Q_RULES = { default: -1, either: 0, qu: 1, plain: 2 };
var FORMATS = { results: 0, json: 1 };
var SEARCH_DONE = 2;
var STEP_BUDGET = 2e5;
var NO_LIMIT = 2 ** 30;
var EVERYWHERE = { x: 0, y: 0, width: NO_LIMIT, height: NO_LIMIT };
var WordsSearch = class {
  engine;
  job;
  gamesName;
  warnings;
  gameCount = 0;
  passes = 0;
  seconds = 0;
  indexSeconds;
  constructor(module, { games, words, rule, q, size }) {
    const engine = new Engine(module);
    const { exports, session } = engine;
    const job = exports.words_open(session, RULES[rule ?? "lines"], Q_RULES[q ?? "default"]);
    engine.check(job);
    this.engine = engine;
    this.job = [session, job];
    this.gamesName = games.name;
    const sides = [size?.width ?? 0, size?.height ?? 0];
    engine.check(
      exports.words_read_games(...this.job, ...engine.put(games.bytes), ...sides),
      games.name
    );
    this.warnings = engine.takeWarnings(games.name);
    engine.check(exports.words_read_list(...this.job, ...engine.put(words.bytes)), words.name);
    this.warnings.push(...engine.takeWarnings(words.name));
    engine.check(
      this.clocked(() => exports.words_build_index(...this.job)),
      words.name
    );
    this.indexSeconds = this.seconds;
  }
  /** Goes on with the first pass for about `seconds`. */
  search(seconds) {
    const { engine, job } = this;
    const end = this.seconds + seconds;
    do {
      const status = this.clocked(() => engine.exports.words_step(...job, STEP_BUDGET));
      engine.check(status, this.gamesName);
      if (status === SEARCH_DONE) this.passes = 1;
    } while (this.passes === 0 && this.seconds < end);
    return { done: this.passes > 0, fraction: engine.exports.words_fraction_done(...job) };
  }
  summary() {
    const { engine, job, warnings } = this;
    engine.check(engine.exports.words_finish(...job));
    const totals = engine.replyJson();
    const columns = engine.scoped(() => {
      engine.check(engine.exports.words_list_games(...job));
      return new Float64Array(engine.reply().slice().buffer);
    });
    const count = columns.length / 4;
    const column = (index) => columns.slice(index * count, (index + 1) * count);
    this.gameCount = count;
    const games = {
      points: column(0),
      hits: column(1),
      widths: new Uint16Array(column(2)),
      heights: new Uint16Array(column(3))
    };
    return { ...totals, hitCount: games.hits.reduce((sum, hits) => sum + hits), games, warnings };
  }
  /** Makes whole passes for about `seconds`, and gives the timing of all passes so far. */
  repeat(seconds) {
    const { engine, job } = this;
    const end = this.seconds + seconds;
    while (this.seconds < end) {
      const fitting = (end - this.seconds) * this.passes / this.seconds;
      const batch = Math.ceil(Math.min(fitting, this.passes));
      engine.check(this.clocked(() => engine.exports.words_repeat(...job, batch)));
      this.passes += batch;
    }
    return this.timing();
  }
  timing() {
    const { passes, seconds, indexSeconds } = this;
    return { passes, seconds, indexSeconds, averageSeconds: seconds / passes };
  }
  game(index, maxHits = NO_LIMIT, { x, y, width, height } = EVERYWHERE) {
    if (!Number.isInteger(index) || index < 0 || index >= this.gameCount) {
      throw new RangeError(`There is no game with index ${index}`);
    }
    const { engine, job } = this;
    const limit = Math.min(maxHits, NO_LIMIT);
    return engine.scoped(() => {
      engine.check(engine.exports.words_game(...job, index, limit, x, y, width, height));
      return engine.replyJson();
    });
  }
  find(word) {
    const { engine, job } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.words_find(...job, ...engine.put(word)));
      return new Uint32Array(engine.reply().slice().buffer);
    });
  }
  /** Gives a handle for `moreOutput`. The output states the timing as it stands now. */
  startOutput(format) {
    const { exports, session } = this.engine;
    const { passes, averageSeconds } = this.timing();
    const output = exports.words_start_output(session, FORMATS[format], passes, averageSeconds);
    this.engine.check(output);
    return output;
  }
  /** The next piece, which is empty once there is no more. */
  moreOutput(output) {
    const { engine, job } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.words_more_output(...job, output));
      return engine.reply().slice();
    });
  }
  clocked(work) {
    const start = performance.now();
    const result = work();
    this.seconds += (performance.now() - start) / 1e3;
    return result;
  }
};

// web/api/words-tools.ts
var WordTools = class {
  engine;
  constructor(module) {
    this.engine = new Engine(module);
  }
  /** The text of a games file, rolled with the Big Boggle dice: 25 letters and a newline a game. */
  roll({ count, seed }) {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.words_roll(engine.session, count, seed));
      return engine.replyText();
    });
  }
};

// web/worker/services.ts
var SERVICES = {
  deckSearch: DeckSearch,
  deckTools: DeckTools,
  inputTools: InputTools,
  wordsSearch: WordsSearch,
  wordTools: WordTools
};

// web/worker/serve.ts
function serve(port2) {
  let service = {};
  let failureToOpen;
  function perform(request) {
    if ("open" in request) {
      const Class = SERVICES[request.open];
      service = new Class(request.module, ...request.args);
      return void 0;
    }
    const method = service[request.method];
    if (!method) throw failureToOpen ?? new Error(`The worker has no method ${request.method}`);
    return method.apply(service, request.args);
  }
  function respond(request) {
    const { id } = request;
    try {
      return { id, value: perform(request) };
    } catch (error) {
      if ("open" in request) failureToOpen = error;
      if (error instanceof ParlourError) return { id, problem: error.problem };
      return { id, fault: error instanceof Error ? error.message : String(error) };
    }
  }
  port2.listen((message) => {
    const response = respond(message);
    port2.post(response, "value" in response ? parcelsIn([response.value]) : []);
  });
}

// web/worker/node-worker.ts
var port = parentPort;
if (!port) throw new Error("This script runs only in a worker");
serve({
  post: (message, handedOver) => port.postMessage(message, handedOver),
  listen: (onMessage) => port.on("message", onMessage)
});
