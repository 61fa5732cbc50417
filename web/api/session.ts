import { ParlourError, type Problem } from "./problem.ts";
import { factsOf } from "./text.ts";
import { Bond, CharacterKind, type Exports, type Pointer } from "./wasm.generated.ts";

/** Bytes in an instance's memory, as the two arguments that an export takes. */
export type Span = [data: Pointer, length: number];

/** Modules are linked with this maximum, so every pointer is a positive 32-bit number. */
export const MAX_MEMORY_BYTES = 2 ** 31;

type SharedName =
  "memory" | "_initialize" | "text_describe" | Extract<keyof Exports, `session_${string}`>;

/** One instance of a wasm module, with a memory of its own. See c/wasm/session.h. */
export class Session<Own extends Pick<Exports, SharedName>> {
  readonly exports: Own;
  readonly session: Pointer;

  constructor(
    module: WebAssembly.Module,
    memoryLimit: number = MAX_MEMORY_BYTES,
    imports?: WebAssembly.Imports,
  ) {
    this.exports = new WebAssembly.Instance(module, imports).exports as unknown as Own;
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

  /** Describes the characters of a `Text` that was just opened. See c/wasm/characters.h. */
  describe(text: Pointer): void {
    this.check(text);
    const code = (character: string) => character.codePointAt(0) ?? 0;
    for (const character of this.replyText()) {
      const { kind, bond, capital, plain, isSmall, hasAccent } = factsOf(character);
      this.exports.text_describe(
        text,
        code(character),
        CharacterKind[kind],
        Bond[bond],
        code(capital),
        code(plain),
        isSmall,
        hasAccent,
      );
    }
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
