import { Engine, type Pointer, type Span } from "./engine.ts";
import type { FileKind, InputFile } from "./input-types.ts";

interface Exports {
  input_identify(session: Pointer, ...fileAndName: [...Span, ...Span]): number;
  input_decode(session: Pointer, ...file: Span): number;
}

/** The quick jobs on a file of any kind. Both refuse a file that is not text. */
export class InputTools {
  private readonly engine: Engine<Exports>;

  constructor(module: WebAssembly.Module) {
    this.engine = new Engine(module);
  }

  /** The content decides where it is clear, and otherwise the name. Refuses an empty file. */
  identify({ name, bytes }: InputFile): FileKind {
    const { engine } = this;
    return engine.scoped(() => {
      const texts = [...engine.put(bytes), ...engine.put(name)] as const;
      engine.check(engine.exports.input_identify(engine.session, ...texts), name);
      return engine.replyText() as FileKind;
    });
  }

  /** The file's text, whatever its encoding, with its line ends as they are. */
  decode({ name, bytes }: InputFile): string {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.input_decode(engine.session, ...engine.put(bytes)), name);
      return engine.replyText();
    });
  }
}
