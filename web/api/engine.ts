import { decode } from "./encodings.ts";
import type { InputFile } from "./input-types.ts";
import { ParlourError, type Problem } from "./problem.ts";
import { factsOf, normalised } from "./text.ts";
import {
  Bond,
  CharacterKind,
  type Exports,
  type Pointer,
  SIGNATURE_MAX_BYTES,
} from "./wasm.generated.ts";

export type { Pointer };

/** Bytes in an instance's memory, as the two arguments that an export takes. */
export type Span = [data: Pointer, length: number];

/** The module is linked with this maximum, so every pointer is a positive 32-bit number. */
export const MAX_MEMORY_BYTES = 2 ** 31;

/** One instance of the wasm module, with a memory of its own. See c/wasm/session.h. */
export class Engine {
  readonly exports: Exports;
  readonly session: Pointer;

  constructor(module: WebAssembly.Module, memoryLimit: number = MAX_MEMORY_BYTES) {
    this.exports = new WebAssembly.Instance(module).exports as unknown as Exports;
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

  /** Gives the C a `Text`, from a file or from what was typed. */
  putText(input: InputFile | string, label = ""): Pointer {
    const { exports, session } = this;
    const isFile = typeof input !== "string";
    const name = this.put(isFile ? input.name : label);
    const start = this.put(isFile ? input.bytes.subarray(0, SIGNATURE_MAX_BYTES) : "");
    const size = (isFile ? input.bytes : input).length;
    this.check(exports.text_announce(session, ...name, ...start, size));
    const text = isFile ? decode(input) : input;
    const pointer = exports.text_open(session, ...this.put(normalised(text)));
    this.check(pointer);
    const code = (character: string) => character.codePointAt(0) ?? 0;
    for (const character of this.replyText()) {
      const { kind, bond, capital, plain, isSmall, hasAccent } = factsOf(character);
      exports.text_describe(
        pointer,
        code(character),
        CharacterKind[kind],
        Bond[bond],
        code(capital),
        code(plain),
        isSmall,
        hasAccent,
      );
    }
    return pointer;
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
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.reply());
  }

  replyJson<Value>(): Value {
    return JSON.parse(this.replyText()) as Value;
  }

  /** Throws the reported error if an export returned false or NULL. */
  check(succeeded: number): void {
    if (succeeded) return;
    const { error } = this.takeReport();
    if (!error) throw new Error("A call failed with no reason");
    throw new ParlourError(error);
  }

  /** Takes the warnings reported so far. This replaces the reply, so read that first. */
  takeWarnings(): Problem[] {
    return this.takeReport().warnings;
  }

  private takeReport(): { error: Problem | null; warnings: Problem[] } {
    this.exports.session_take_report(this.session);
    return this.replyJson();
  }
}
