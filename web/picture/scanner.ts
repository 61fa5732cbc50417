import type { InputFile } from "../api/input-types.ts";
import type { NearMiss } from "../api/words-types.ts";
import { pixelsOf } from "./decoding.ts";
import { Scan, type ScanHost } from "./scan.ts";
import { openTesseract } from "./tesseract.ts";
import type { KnownGrid, Pixels, PrintedLetter, ReadTile, Transcript } from "./types.ts";

/** The service that reads pages, one after another. */
export class Scanner {
  private readonly module: WebAssembly.Module;
  private readonly host: ScanHost;
  private scan: Scan | undefined;

  constructor(module: WebAssembly.Module, report: ScanHost["report"]) {
    this.module = module;
    this.host = { report, recognise: () => [] };
  }

  async openRecogniser(files: Parameters<typeof openTesseract>[0]): Promise<void> {
    this.host.recognise = await openTesseract(files);
  }

  readText(letters: PrintedLetter[]): Transcript {
    return new Scan(this.module, this.host, letters).readText();
  }

  /** Whether the page has rows and columns, which `readSurveyed` will then read. */
  async survey(picture: InputFile | Pixels, letters: PrintedLetter[]): Promise<boolean> {
    this.scan = await this.scanOf(picture, letters);
    return this.scan.survey();
  }

  readSurveyed(): Transcript | undefined {
    return this.scan?.readPicture();
  }

  async readList(picture: InputFile | Pixels, letters: PrintedLetter[], grid: KnownGrid) {
    return (await this.scanOf(picture, [...Scan.lettersOf(grid), ...letters])).readList(grid);
  }

  believedMends(tiles: ReadTile[], near: NearMiss[]) {
    return new Scan(this.module, this.host, []).believedMends(tiles, near);
  }

  private async scanOf(picture: InputFile | Pixels, letters: PrintedLetter[]): Promise<Scan> {
    const pixels = "bytes" in picture ? await pixelsOf(picture) : picture;
    return new Scan(this.module, this.host, letters, pixels);
  }
}
