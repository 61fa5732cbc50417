// Leads the threads that read a picture or a PDF. Each large part loads only if the file needs it.
import scanWasm from "../../.build/picture.wasm";
import type { InputFile } from "../api/input-types.ts";
import { refusal } from "../api/problem.ts";
import type { Host } from "../worker/host.ts";
import { unpack } from "../worker/packed.ts";
import { Remote } from "../worker/remote.ts";
import { NO_GRID_ADVICE } from "./advice.ts";
import { pictureFormatOf } from "./format.ts";
import type { PdfServices } from "./pdf/pdf.thread.ts";
import type { ScannerServices, ScanProgress } from "./scanner.thread.ts";
import scannerScript from "./scanner.thread.ts?script";
import type { KnownGrid, PrintedLetter, Transcript } from "./types.ts";

export interface PictureProgress {
  page: number;
  pageCount: number;
  /** Of the page, from 0 to 1. Absent until its letters are being recognised. */
  fraction?: number;
}

export interface PictureOptions {
  /** Of a PDF, from 1. When absent, the first that has what is wanted. */
  page?: number | undefined;
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: PictureProgress) => void) | undefined;
}

async function openPdf(host: Host, file: InputFile): Promise<Remote<"pdf", PdfServices>> {
  const { PDF_THREAD } = await import("./pdf/pdf-reader.part.ts");
  return new Remote<"pdf", PdfServices>(
    { ...host, spawn: () => host.spawn(PDF_THREAD) },
    "pdf",
    file,
  );
}

export async function openScanner(host: Host, onProgress?: (progress: ScanProgress) => void) {
  const module = await WebAssembly.compile(await unpack(scanWasm));
  function spawn() {
    const thread = host.spawn(scannerScript);
    thread.listen((message) => {
      if ("fraction" in (message as object)) onProgress?.(message as ScanProgress);
    });
    return thread;
  }
  return new Remote<"scanner", ScannerServices>({ ...host, module, spawn }, "scanner");
}

/** One file's threads. */
class Reading {
  private readonly file: InputFile;
  private readonly scanner: Remote<"scanner", ScannerServices>;
  private readonly pdf: Remote<"pdf", PdfServices> | undefined;
  private recogniser: Promise<void> | undefined;

  constructor(file: InputFile, scanner: Reading["scanner"], pdf: Reading["pdf"]) {
    this.file = file;
    this.scanner = scanner;
    this.pdf = pdf;
  }

  async pageCount(): Promise<number> {
    return (await this.pdf?.call("count")) ?? 1;
  }

  async hasLatticeOn(page: number): Promise<boolean> {
    const letters = await this.lettersOn(page);
    if ((await this.scanner.call("readText", letters)).width > 0) return true;
    return this.scanner.call("survey", await this.picture(), letters);
  }

  async puzzleOn(page: number): Promise<Transcript | undefined> {
    const letters = await this.lettersOn(page);
    const fromText = await this.scanner.call("readText", letters);
    if (fromText.width > 0) return fromText;
    if (!(await this.scanner.call("survey", await this.picture(), letters))) return undefined;
    await this.openRecogniser();
    const recognised = await this.scanner.call("readSurveyed");
    return recognised?.width ? recognised : undefined;
  }

  async listOn(page: number, grid: KnownGrid): Promise<Transcript | undefined> {
    const letters = await this.lettersOn(page);
    await this.openRecogniser();
    const transcript = await this.scanner.call("readList", await this.picture(), letters, grid);
    return transcript.words.length > 0 ? transcript : undefined;
  }

  private async lettersOn(page: number): Promise<PrintedLetter[]> {
    return (await this.pdf?.call("turnTo", page)) ?? [];
  }

  private async picture() {
    return (await this.pdf?.call("paint")) ?? this.file;
  }

  private openRecogniser(): Promise<void> {
    this.recogniser ??= import("./tesseract.part.ts").then(({ TESSERACT_FILES }) =>
      this.scanner.call("openRecogniser", TESSERACT_FILES),
    );
    return this.recogniser;
  }
}

/** The first of the file's pages on which `read` finds something. */
async function readPages<Found extends object>(
  host: Host,
  file: InputFile,
  { page: chosen, signal, onProgress }: PictureOptions,
  read: (reading: Reading, page: number) => Promise<Found | undefined>,
) {
  const progress = { page: chosen ?? 1, pageCount: 1 };
  const threads: { close(reason?: unknown): void }[] = [];
  const stop = () => threads.map((thread) => thread.close(signal?.reason));
  signal?.addEventListener("abort", stop);
  try {
    const scanner = await openScanner(host, (part) => onProgress?.({ ...progress, ...part }));
    threads.push(scanner);
    const pdf = pictureFormatOf(file) === "pdf" ? await openPdf(host, file) : undefined;
    if (pdf) threads.push(pdf);
    signal?.throwIfAborted();
    const reading = new Reading(file, scanner, pdf);
    progress.pageCount = await reading.pageCount();
    if (progress.page > progress.pageCount) {
      const cause = `there is no page ${progress.page}; the last is page ${progress.pageCount}`;
      throw refusal("no-such-page", file.name, cause);
    }
    for (; progress.page <= (chosen ?? progress.pageCount); progress.page++) {
      onProgress?.({ ...progress });
      const found = await read(reading, progress.page);
      if (found) return { ...found, ...progress };
    }
    return undefined;
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
}

const placeIn = ({ page }: PictureOptions) => (page ? ` on page ${page}` : "");

/** An abort rejects with the signal's reason. */
export async function readPuzzle(host: Host, file: InputFile, options: PictureOptions) {
  const transcript = await readPages(host, file, options, (it, page) => it.puzzleOn(page));
  if (transcript) return transcript;
  throw refusal("no-grid", file.name, `no grid was found${placeIn(options)}: ${NO_GRID_ADVICE}`);
}

export async function readList(
  host: Host,
  file: InputFile,
  grid: KnownGrid,
  options: PictureOptions,
) {
  const transcript = await readPages(host, file, options, (it, page) => it.listOn(page, grid));
  if (transcript) return transcript;
  const cause = `no list of this grid's words was found${placeIn(options)}; try a sharper picture, or type them`;
  throw refusal("no-list-found", file.name, cause);
}

/** Whether a file of one page has no grid, and so can only be a list. This recognises nothing. */
export async function lacksGrid(host: Host, file: InputFile): Promise<boolean> {
  const first = await readPages(host, file, {}, async (it, page) => ({
    mayHaveGrid: (await it.pageCount()) > 1 || (await it.hasLatticeOn(page)),
  }));
  return !first?.mayHaveGrid;
}

/** A page of a PDF as it looks, for a browser to show. */
export async function renderPage(host: Host, file: InputFile, page: number, signal: AbortSignal) {
  return (await openPdf(host, file)).useOnce(signal, (pdf) => pdf.call("render", page));
}
