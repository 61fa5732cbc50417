import { decode } from "./encodings.ts";
import type { InputFile } from "./input-types.ts";
import { Session } from "./session.ts";
import { normalised } from "./text.ts";
import { type Exports, type Pointer, SIGNATURE_MAX_BYTES } from "./wasm.generated.ts";

export type { Pointer };

/** An instance of the main module, which has the solvers and the reader. */
export class Engine extends Session<Exports> {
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
    this.describe(pointer);
    return pointer;
  }
}
