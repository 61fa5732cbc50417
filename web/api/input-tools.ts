import { Engine } from "./engine.ts";
import type { DecodedFile, FileKind, InputFile } from "./input-types.ts";
import { decode } from "./text.ts";

/** The quick jobs on a file of any kind. Both refuse a file that is not text. */
export class InputTools {
  private readonly engine: Engine;

  constructor(module: WebAssembly.Module) {
    this.engine = new Engine(module);
  }

  /**
   * The likeliest kind and, if neither the content nor the name makes that clear, the next. Refuses
   * an empty file.
   */
  identify(file: InputFile): FileKind[] {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.input_identify(engine.session, engine.putText(file)));
      return engine.replyJson();
    });
  }

  /** The file's text, with its line ends as they are. */
  decode(file: InputFile): DecodedFile {
    this.engine.scoped(() => this.engine.putText(file));
    const decoded = decode(file);
    return { ...decoded, text: decoded.text.replaceAll("\0", "") };
  }
}
