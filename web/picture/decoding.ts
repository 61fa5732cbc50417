// Every front end decodes PNG and JPEG with the same code, so that all read the same pixels.
import jpegWasm from "@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm";
import decodeJpeg, { init as openJpeg } from "@jsquash/jpeg/decode.js";
import pngWasm from "@jsquash/png/codec/pkg/squoosh_png_bg.wasm?packed";
import decodePng, { init as openPng } from "@jsquash/png/decode.js";
import { imageSize } from "image-size";
import type { InputFile } from "../api/input-types.ts";
import { ParlourError, refusal } from "../api/problem.ts";
import { unpack } from "../worker/packed.ts";
import { pictureFormatOf } from "./format.ts";
import { MAX_PIXELS, type Pixels } from "./types.ts";

/** What libjpeg says of a file that ends early or is corrupt, before it fills the rest with grey. */
const LOST_DATA = /premature end|bad (huffman|arithmetic)|instead of RST/i;

async function jpegPixels(bytes: ArrayBuffer): Promise<Pixels> {
  const complaints: string[] = [];
  const settings = { locateFile: String, printErr: (text: string) => complaints.push(text) };
  const open = openJpeg as (module: WebAssembly.Module, settings: object) => Promise<void>;
  await open(await WebAssembly.compile(await unpack(jpegWasm)), settings);
  const pixels = await decodeJpeg(bytes, { preserveOrientation: true });
  if (complaints.some((text) => LOST_DATA.test(text))) throw new Error(complaints.join());
  return pixels;
}

async function pngPixels(bytes: ArrayBuffer): Promise<Pixels> {
  await openPng(await unpack(pngWasm));
  return decodePng(bytes);
}

async function platformPixels(bytes: ArrayBuffer): Promise<Pixels> {
  const bitmap = await createImageBitmap(new Blob([bytes]));
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  if (!context) throw new Error("There is no canvas");
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, width, height);
}

function checkSize({ name, bytes }: InputFile): void {
  const { width, height } = imageSize(bytes);
  if (width * height <= MAX_PIXELS) return;
  const cause = `the picture has ${width}x${height} pixels, and the limit is ${MAX_PIXELS / 1e6} million`;
  throw refusal("too-many-pixels", name, cause);
}

export async function pixelsOf(file: InputFile): Promise<Pixels> {
  const format = pictureFormatOf(file);
  const decode = format === "jpeg" ? jpegPixels : format === "png" ? pngPixels : platformPixels;
  try {
    checkSize(file);
    return await decode(file.bytes.slice().buffer);
  } catch (error) {
    if (error instanceof ParlourError) throw error;
    if (decode === platformPixels) {
      const cause = "this picture cannot be read here; save it as PNG or JPEG";
      throw refusal("picture-format", file.name, cause);
    }
    const cause = "the picture is damaged or cut short; save or copy it again";
    throw refusal("damaged-picture", file.name, cause);
  }
}
