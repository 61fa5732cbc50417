// The recogniser's code and its model. The model is cut down by web/build/tesseract.ts.
import model from "@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz";
import wasm from "tesseract.js-core/tesseract-core-simd-lstm.wasm";

export const TESSERACT_FILES = { model, wasm };
