// Typed calls into the picture module. See c/wasm/picture/scan.c.
import { Session } from "../api/session.ts";
import type { NearMiss } from "../api/words-types.ts";
import { type Exports, type Pointer, STRIP_MAX_SYMBOLS } from "./scan.generated.ts";
import type { Recognise } from "./tesseract.ts";
import type { KnownGrid, Pixels, PrintedLetter, ReadTile, Transcript } from "./types.ts";

const MEMORY_LIMIT = 2 ** 30;
const RGBA_BYTES = 4;
const SYMBOL_BYTES = 8;
const RUNS_LEFTWARDS = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}]/u;
const NO_PIXELS = { width: 1, height: 1, data: new Uint8ClampedArray(RGBA_BYTES) };

export interface ScanHost {
  recognise: Recognise;
  report(fraction: number): void;
}

/** One page, in an instance of its own. */
export class Scan {
  private readonly instance: Session<Exports>;
  private readonly exports: Exports;
  private readonly scan: Pointer;

  constructor(
    module: WebAssembly.Module,
    host: ScanHost,
    letters: PrintedLetter[],
    pixels: Pixels = NO_PIXELS,
  ) {
    const imports = { host: { read: this.read.bind(this, host), report: host.report } };
    this.instance = new Session(module, MEMORY_LIMIT, imports);
    const { exports, session } = this.instance;
    this.exports = exports;
    const characters = this.instance.put(letters.map(({ text }) => text).join(""));
    const text = exports.scan_open_text(session, ...characters);
    this.instance.describe(text);
    this.scan = exports.scan_open(session, text, pixels.width, pixels.height, letters.length);
    this.instance.check(this.scan);
    for (const letter of letters) this.takeLetter(letter);
    this.takePixels(pixels);
  }

  /** Tiles have no place, since they are from another page. They must be a scan's first letters. */
  static lettersOf({ tiles }: KnownGrid): PrintedLetter[] {
    return tiles.map((text) => ({ text, x: 0, y: 0, width: 0, height: 0, slant: [1, 0] }));
  }

  readText(): Transcript {
    return this.replyTo(this.exports.scan_read_text(this.scan));
  }

  /** Whether the picture has rows and columns. This needs no recogniser. */
  survey(): boolean {
    this.instance.check(this.exports.scan_survey(this.scan));
    return this.exports.scan_has_lattice(this.scan) === 1;
  }

  readPicture(): Transcript {
    return this.replyTo(this.exports.scan_read_picture(this.scan));
  }

  readList({ width, height }: KnownGrid): Transcript {
    return this.replyTo(this.exports.scan_read_list(this.scan, width, height));
  }

  /** The mends that settle doubtful tiles. See c/picture/doubts.h. */
  believedMends(tiles: ReadTile[], near: NearMiss[]): NearMiss["mends"] {
    const { instance, exports } = this;
    const fields = Uint32Array.from(near.flatMap(({ mends }) => [mends.length, mends[0]?.tile]));
    const [proposals] = instance.put(new Uint8Array(fields.buffer));
    const [doubts] = instance.put(Uint8Array.from(tiles, ({ isDoubtful }) => Number(isDoubtful)));
    const succeeded = exports.doubts_settle(instance.session, proposals, near.length, doubts);
    return this.replyTo<number[]>(succeeded).flatMap((at) => near[at]?.mends ?? []);
  }

  private takeLetter({ text, x, y, width, height, slant }: PrintedLetter): void {
    const bytes = this.instance.put(text);
    const place = [x, y, width, height, ...slant] as const;
    this.exports.scan_take_letter(this.scan, ...bytes, RUNS_LEFTWARDS.test(text), ...place);
  }

  private takePixels({ width, data }: Pixels): void {
    const { instance, exports } = this;
    const length = exports.scan_band_rows(this.scan) * width * RGBA_BYTES;
    const pointer = exports.session_take(instance.session, length);
    instance.check(pointer);
    for (let band = 0; (band + 1) * length <= data.length; band++) {
      instance.view(pointer, length).set(data.subarray(band * length, (band + 1) * length));
      exports.scan_take_band(this.scan, band, pointer);
    }
  }

  /** See Recogniser in c/picture/recogniser.h. */
  private read(host: ScanHost, shades: Pointer, width: number, height: number, out: Pointer) {
    const read = host.recognise(this.instance.view(shades, width * height), width, height);
    const symbols = read.slice(0, STRIP_MAX_SYMBOLS);
    const memory = new DataView(this.exports.memory.buffer, out);
    for (const [at, { text, confidence }] of symbols.entries()) {
      memory.setUint32(at * SYMBOL_BYTES, text.codePointAt(0) ?? 0, true);
      memory.setFloat32(at * SYMBOL_BYTES + SYMBOL_BYTES / 2, confidence, true);
    }
    return symbols.length;
  }

  private replyTo<Value>(succeeded: number): Value {
    this.instance.check(succeeded);
    return this.instance.replyJson();
  }
}
