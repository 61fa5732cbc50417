// Typed calls into the picture module. See c/wasm/picture/scan.c.
import { ParlourError, type Problem } from "../api/problem.ts";
import { type Exports, type Pointer, STRIP_MAX_SYMBOLS } from "./scan.generated.ts";
import type { Recognise } from "./tesseract.ts";
import type { KnownGrid, Pixels, PrintedLetter, Transcript } from "./types.ts";

const MEMORY_LIMIT = 2 ** 30;
const RGBA_BYTES = 4;
const SYMBOL_BYTES = 8;
const RUNS_LEFTWARDS = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}]/u;
const HEBREW_FINALS = "ךםןףץ";
const NO_PIXELS = { width: 1, height: 1, data: new Uint8ClampedArray(RGBA_BYTES) };

/** See PlacedLetter in c/picture/placed.h. Each Hebrew final comes just before its usual form. */
function keyOf(text: string): number {
  const bare = text.normalize("NFD").replace(/\p{M}/gu, "").normalize().toUpperCase();
  const code = /^[\p{L}\p{Nd}]/u.test(bare) ? (bare.codePointAt(0) ?? 0) : 0;
  return code && HEBREW_FINALS.includes(bare) ? code + 1 : code;
}

export interface ScanHost {
  recognise: Recognise;
  report(fraction: number): void;
}

/** One page, in an instance of its own. */
export class Scan {
  private readonly exports: Exports;
  private readonly session: Pointer;
  private readonly scan: Pointer;

  constructor(
    module: WebAssembly.Module,
    host: ScanHost,
    letters: PrintedLetter[],
    pixels: Pixels = NO_PIXELS,
  ) {
    const imports = { host: { read: this.read.bind(this, host), report: host.report } };
    this.exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    this.exports._initialize();
    this.session = this.exports.session_open(MEMORY_LIMIT);
    const { width, height } = pixels;
    this.scan = this.checked(this.exports.scan_open(this.session, width, height, letters.length));
    for (const letter of letters) this.takeLetter(letter);
    this.takePixels(pixels);
  }

  /** Tiles have no place, since they are from another page. They must be a scan's first letters. */
  static lettersOf({ tiles }: KnownGrid): PrintedLetter[] {
    return tiles.map((text) => ({ text, x: 0, y: 0, width: 0, height: 0, slant: [1, 0] }));
  }

  readText(): Transcript {
    this.checked(this.exports.scan_read_text(this.scan));
    return this.reply();
  }

  /** Whether the picture has rows and columns. This needs no recogniser. */
  survey(): boolean {
    this.checked(this.exports.scan_survey(this.scan));
    return this.exports.scan_has_lattice(this.scan) === 1;
  }

  readPicture(): Transcript {
    this.checked(this.exports.scan_read_picture(this.scan));
    return this.reply();
  }

  readList({ width, height }: KnownGrid): Transcript {
    this.checked(this.exports.scan_read_list(this.scan, width, height));
    return this.reply();
  }

  private takeLetter({ text, x, y, width, height, slant }: PrintedLetter): void {
    const bytes = new TextEncoder().encode(text);
    const pointer = this.checked(this.exports.session_take(this.session, bytes.length));
    this.view(pointer, bytes.length).set(bytes);
    const facts = [keyOf(text), RUNS_LEFTWARDS.test(text)] as const;
    const place = [x, y, width, height, ...slant] as const;
    this.exports.scan_take_letter(this.scan, pointer, bytes.length, ...facts, ...place);
  }

  private takePixels({ width, data }: Pixels): void {
    const length = this.exports.scan_band_rows(this.scan) * width * RGBA_BYTES;
    const pointer = this.checked(this.exports.session_take(this.session, length));
    for (let band = 0; (band + 1) * length <= data.length; band++) {
      this.view(pointer, length).set(data.subarray(band * length, (band + 1) * length));
      this.exports.scan_take_band(this.scan, band, pointer);
    }
  }

  /** See Recogniser in c/picture/recogniser.h. */
  private read(host: ScanHost, shades: Pointer, width: number, height: number, out: Pointer) {
    const read = host.recognise(this.view(shades, width * height), width, height);
    const symbols = read.slice(0, STRIP_MAX_SYMBOLS);
    const memory = new DataView(this.exports.memory.buffer, out);
    for (const [at, { text, confidence }] of symbols.entries()) {
      memory.setUint32(at * SYMBOL_BYTES, text.codePointAt(0) ?? 0, true);
      memory.setFloat32(at * SYMBOL_BYTES + SYMBOL_BYTES / 2, confidence, true);
    }
    return symbols.length;
  }

  private view(pointer: Pointer, length: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, pointer, length);
  }

  private reply<Value>(): Value {
    const { exports, session } = this;
    const bytes = this.view(
      exports.session_reply_data(session),
      exports.session_reply_length(session),
    );
    return JSON.parse(new TextDecoder().decode(bytes));
  }

  private checked(result: number): number {
    if (result) return result;
    this.exports.session_take_report(this.session);
    throw new ParlourError(this.reply<{ error: Problem }>().error);
  }
}
