import startCore from "tesseract.js-core/tesseract-core-simd-lstm.js";
import { type Packed, unpack } from "../worker/packed.ts";

export interface ReadSymbol {
  text: string;
  /** From 0 to 1. */
  confidence: number;
}

/** Reads one line of print, given as shades of grey, row by row. */
export type Recognise = (shades: Uint8Array, width: number, height: number) => ReadSymbol[];

/** Where `SetImageFile` looks. */
const IMAGE_FILE = "/input";
const LSTM_ONLY = 1;
const RAW_LINE = 13;
const [WORD, SYMBOL] = [3, 4];

export async function openTesseract(files: { model: Packed; wasm: Packed }): Promise<Recognise> {
  const [wasmBinary, model] = await Promise.all([unpack(files.wasm), unpack(files.model)]);
  const core = await startCore({ wasmBinary, printErr() {} });
  core.FS.writeFile("eng.traineddata", new Uint8Array(model));
  const api = new core.TessBaseAPI();
  if (api.Init(null, "eng", LSTM_ONLY) !== 0) throw new Error("Tesseract did not start");
  api.SetPageSegMode(RAW_LINE);
  // The C gives black on white, so a second try at a doubtful line would only double its time.
  api.SetVariable("tessedit_do_invert", "0");

  return (shades, width, height) => {
    const header = new TextEncoder().encode(`P5\n${width} ${height}\n255\n`);
    const greymap = new Uint8Array(header.length + shades.length);
    greymap.set(header);
    greymap.set(shades, header.length);
    core.FS.writeFile(IMAGE_FILE, greymap);
    if (api.SetImageFile() !== 0) throw new Error("Tesseract refused a line");
    api.Recognize(null);
    const symbols: ReadSymbol[] = [];
    const place = api.GetIterator();
    for (let isMore = !place.Empty(SYMBOL); isMore; isMore = place.Next(SYMBOL)) {
      const startsWord = symbols.length > 0 && place.IsAtBeginningOf(WORD);
      if (startsWord) symbols.push({ text: " ", confidence: 1 });
      symbols.push({ text: place.GetUTF8Text(SYMBOL), confidence: place.Confidence(SYMBOL) / 100 });
    }
    core.destroy(place);
    return symbols;
  };
}
