import { registerImageDecoders } from "unpdf";
import { AnnotationMode, getDocument, type PDFDocumentProxy, type PDFPageProxy } from "unpdf/pdfjs";
import type { InputFile } from "../../api/input-types.ts";
import { refusal } from "../../api/problem.ts";
import { MAX_PAGES, MAX_PIXELS, type Pixels, type PrintedLetter } from "../types.ts";
import { type Drawing, drawingOf } from "./drawing.ts";
import type { Matrix } from "./matrix.ts";
import { type DecodedImage, Painting } from "./painting.ts";

/** A page's longer side, in pixels. That is about 200 to the inch. */
const PAGE_SIDE = 2400;
const USUAL_GLYPH_UNIT = 0.001;

/** A worker has no document to make canvases and filters with. */
class CanvasFactory {
  create(width: number, height: number) {
    const canvas = new OffscreenCanvas(width, height);
    return { canvas, context: canvas.getContext("2d") };
  }

  getNoAlphaContext(canvas: OffscreenCanvas) {
    return canvas.getContext("2d", { alpha: false });
  }

  reset({ canvas }: { canvas: OffscreenCanvas }, width: number, height: number): void {
    Object.assign(canvas, { width, height });
  }

  destroy(): void {}
}

const FilterFactory = new Proxy(class {}, {
  construct: () => new Proxy({}, { get: () => () => "none" }),
});

/** The same in Node and in browsers, where PDF.js's own defaults differ. */
const SETTINGS = {
  CanvasFactory,
  FilterFactory,
  disableFontFace: true,
  useSystemFonts: false,
  isOffscreenCanvasSupported: false,
  isImageDecoderSupported: false,
  maxImageSize: MAX_PIXELS,
  verbosity: 0,
};

function viewportOf(page: PDFPageProxy) {
  const { width, height } = page.getViewport({ scale: 1 });
  return page.getViewport({ scale: PAGE_SIDE / Math.max(width, height) });
}

function imageFrom(page: PDFPageProxy, source: unknown): Promise<DecodedImage | null> {
  if (typeof source !== "string") return Promise.resolve(source as DecodedImage);
  const store = source.startsWith("g_") ? page.commonObjs : page.objs;
  return new Promise((resolve) => store.get(source, resolve));
}

/** The service that takes a PDF's pages apart. They are numbered from 1. */
export class PdfPages {
  private readonly name: string;
  private readonly document: Promise<PDFDocumentProxy>;
  private last: { page: PDFPageProxy; drawing: Drawing } | undefined;

  constructor(_: WebAssembly.Module, { name, bytes }: InputFile) {
    registerImageDecoders();
    this.name = name;
    this.document = this.parsed(getDocument({ data: new Uint8Array(bytes), ...SETTINGS }).promise);
    this.document.catch(() => {}); // Each call reports it.
  }

  async count(): Promise<number> {
    const { numPages } = await this.document;
    if (numPages <= MAX_PAGES) return numPages;
    const cause = `the PDF has ${numPages} pages, and the limit is ${MAX_PAGES}; save the puzzle's page by itself`;
    throw refusal("too-many-pages", this.name, cause);
  }

  /** Gives the page's text. */
  async turnTo(number: number): Promise<PrintedLetter[]> {
    this.last?.page.cleanup();
    const page = await this.page(number);
    const operators = await this.parsed(
      page.getOperatorList({ annotationMode: AnnotationMode.DISABLE }),
    );
    const unitOf = (font: string) =>
      (page.commonObjs.has(font) && page.commonObjs.get(font).fontMatrix?.[0]) || USUAL_GLYPH_UNIT;
    const drawing = drawingOf(operators, viewportOf(page).transform as Matrix, unitOf);
    this.last = { page, drawing };
    return drawing.letters;
  }

  /** All but the text of the page that was last turned to. */
  async paint(): Promise<Pixels> {
    if (!this.last) throw new Error("No page is open");
    const { page, drawing } = this.last;
    const { width, height } = viewportOf(page);
    const painting = new Painting(Math.ceil(width), Math.ceil(height));
    for (const layer of drawing.layers) {
      if ("path" in layer) painting.fill(layer);
      else {
        const image = await imageFrom(page, layer.source);
        if (image) painting.paste(image, layer.matrix, layer.colour);
      }
    }
    return painting.pixels();
  }

  /** The page as it looks, in the same pixels. Only a browser can do this. */
  async render(number: number): Promise<ImageBitmap> {
    const page = await this.page(number);
    const viewport = viewportOf(page);
    const canvas = new OffscreenCanvas(Math.ceil(viewport.width), Math.ceil(viewport.height));
    const target = canvas as unknown as HTMLCanvasElement;
    await this.parsed(page.render({ canvas: target, viewport, intent: "print" }).promise);
    return canvas.transferToImageBitmap();
  }

  private async page(number: number): Promise<PDFPageProxy> {
    return this.parsed((await this.document).getPage(number));
  }

  private parsed<Value>(parsing: Promise<Value>): Promise<Value> {
    return parsing.catch((error: Error) => {
      if (error.name === "PasswordException") {
        const cause = "the PDF is locked; save a copy with no password, or take a screenshot of it";
        throw refusal("locked-pdf", this.name, cause);
      }
      const cause = "the PDF is damaged or cut short; save or copy it again";
      throw refusal("damaged-pdf", this.name, cause);
    });
  }
}
