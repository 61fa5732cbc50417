import { ParlourError, type Problem } from "./problem.ts";

export type Pointer = number;

/** Bytes in an instance's memory, as the two arguments that an export takes. */
export type Span = [data: Pointer, length: number];

/** A problem as the C writes it, which knows nothing of file names. */
export type BareProblem = Omit<Problem, "file">;

interface SessionExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  session_open(memoryLimit: number): Pointer;
  session_take(session: Pointer, bytes: number): Pointer;
  session_mark(session: Pointer): number;
  session_release(session: Pointer, mark: number): void;
  session_reply_data(session: Pointer): Pointer;
  session_reply_length(session: Pointer): number;
  session_take_report(session: Pointer): void;
}

/** The module is linked with this maximum, so every pointer is a positive 32-bit number. */
const MAX_MEMORY_BYTES = 2 ** 31;

/**
 * One instance of the wasm module, with a memory of its own. `Exports` describes the functions
 * that the owner calls; see c/wasm/session.h for their conventions.
 */
export class Engine<Exports> {
  readonly exports: Exports & SessionExports;
  readonly session: Pointer;

  constructor(module: WebAssembly.Module, memoryLimit: number = MAX_MEMORY_BYTES) {
    this.exports = new WebAssembly.Instance(module).exports as unknown as Exports & SessionExports;
    this.exports._initialize();
    this.session = this.exports.session_open(Math.min(memoryLimit, MAX_MEMORY_BYTES));
    if (this.session === 0) throw new RangeError("WebAssembly has no memory to start with");
  }

  /** Copies input into the instance. */
  put(input: Uint8Array | string): Span {
    const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
    const pointer = this.exports.session_take(this.session, bytes.length);
    this.check(pointer);
    this.view(pointer, bytes.length).set(bytes);
    return [pointer, bytes.length];
  }

  /** A window on the instance's memory, valid until the next call into it. */
  view(pointer: Pointer, length: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, pointer, length);
  }

  /** Runs `work`, then gives back all the memory that it took. */
  scoped<Result>(work: () => Result): Result {
    const mark = this.exports.session_mark(this.session);
    try {
      return work();
    } finally {
      this.exports.session_release(this.session, mark);
    }
  }

  /** The last reply, valid until the next call into the instance. */
  reply(): Uint8Array {
    const { exports, session } = this;
    return this.view(exports.session_reply_data(session), exports.session_reply_length(session));
  }

  replyText(): string {
    return new TextDecoder().decode(this.reply());
  }

  replyJson<Value>(): Value {
    return JSON.parse(this.replyText()) as Value;
  }

  /** Throws the reported error, blaming `file`, if an export returned false or NULL. */
  check(succeeded: number, file = ""): void {
    if (succeeded) return;
    const { error } = this.takeReport();
    throw error ? new ParlourError({ ...error, file }) : new Error("A call failed with no reason");
  }

  /** Takes the warnings reported so far. This replaces the reply, so read that first. */
  takeWarnings(file = ""): Problem[] {
    return this.takeReport().warnings.map((warning) => ({ ...warning, file }));
  }

  private takeReport(): { error: BareProblem | null; warnings: BareProblem[] } {
    this.exports.session_take_report(this.session);
    return this.replyJson();
  }
}
