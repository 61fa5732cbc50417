import { decode, previewEncodings } from "./encodings.ts";
import { Engine } from "./engine.ts";
import type { EncodingPreview, FileKind, InputFile } from "./input-types.ts";

/** The quick jobs on a file of any kind. */
export class InputTools {
  private readonly engine: Engine;

  constructor(module: WebAssembly.Module) {
    this.engine = new Engine(module);
  }

  /**
   * The likeliest kind and, if neither the content nor the name makes that clear, the next. Refuses
   * an empty file, and one that is not text.
   */
  identify(file: InputFile): FileKind[] {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.input_identify(engine.session, engine.putText(file)));
      return engine.replyJson();
    });
  }

  /** The file's text, with its line ends as they are. */
  decode(file: InputFile): string {
    this.engine.scoped(() => this.engine.putText(file));
    return decode(file);
  }

  /** What to offer for a file that was refused as `wrong-encoding`, or whose letters look wrong. */
  previewEncodings(file: InputFile): EncodingPreview[] {
    return previewEncodings(file.bytes);
  }
}
