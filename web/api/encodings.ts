// Bytes to text. This is a browser's own decoder; Node's gets Windows-1252 wrong, so is replaced.
import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import type { EncodingPreview, InputFile } from "./input-types.ts";
import { ParlourError, refusal } from "./problem.ts";

/** Those that are offered, by their labels. Any other of the web's may be named. */
const TITLES: Record<string, string> = {
  "utf-8": "UTF-8",
  "windows-1252": "Western (Windows-1252)",
  macintosh: "Western (Mac)",
  "windows-1250": "Central European (Windows-1250)",
  "iso-8859-2": "Central European (ISO 8859-2)",
  "windows-1251": "Cyrillic (Windows-1251)",
  "koi8-r": "Cyrillic (KOI8-R)",
  "koi8-u": "Cyrillic (KOI8-U)",
  ibm866: "Cyrillic (DOS)",
  "windows-1253": "Greek (Windows-1253)",
  "iso-8859-7": "Greek (ISO 8859-7)",
  "windows-1254": "Turkish (Windows-1254)",
  "windows-1257": "Baltic (Windows-1257)",
  "windows-1255": "Hebrew (Windows-1255)",
  "windows-1256": "Arabic (Windows-1256)",
  "windows-1258": "Vietnamese (Windows-1258)",
  "windows-874": "Thai (Windows-874)",
  shift_jis: "Japanese (Shift JIS)",
  "euc-kr": "Korean (EUC-KR)",
  gbk: "Simplified Chinese (GBK)",
  big5: "Traditional Chinese (Big5)",
  "utf-16le": "UTF-16, little-endian",
  "utf-16be": "UTF-16, big-endian",
};

const PREVIEW_LINES = 3;
const PREVIEW_WIDTH = 40;

/** Undefined if the bytes are not text in that encoding. */
function textIn(encoding: string, bytes: Uint8Array): string | undefined {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    const text = decoder.decode(bytes);
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}

function wrongEncoding({ name, bytes }: InputFile, encoding: string): ParlourError {
  const text = new TextDecoder(encoding).decode(bytes);
  const at = text.search(/[\0\uFFFD]/);
  const line = text.slice(0, at).split(/\r\r\n|\r\n?|\n/).length;
  const cause = `this is not text in the encoding ${encoding.toUpperCase()}`;
  const problem = { code: "wrong-encoding", file: name, line, column: 0, cause };
  if (getBOMEncoding(bytes)) {
    return new ParlourError({ ...problem, cause: `${cause}, which its byte order mark names` });
  }
  return new ParlourError({
    ...problem,
    cause: bytes.includes(0) ? `${cause}: it has NULs, as UTF-16 and binary files do` : cause,
    remedy: bytes.includes(0)
      ? "name its encoding, as in `encoding utf-16` or `encoding utf-16be`"
      : "name its encoding, as in `encoding windows-1252` or `encoding windows-1251`",
  });
}

/** A byte order mark decides, then the file's label; with neither it is UTF-8. */
export function decode(file: InputFile): string {
  const label = getBOMEncoding(file.bytes) ?? file.encoding ?? "utf-8";
  const encoding = normalizeEncoding(label);
  if (!encoding || encoding === "replacement") {
    const cause = `${JSON.stringify(label)} is not an encoding that can be read; try one such as utf-8, utf-16, windows-1251 or iso-8859-7`;
    throw refusal("unknown-encoding", file.name, cause);
  }
  const text = textIn(encoding, file.bytes);
  if (text === undefined) throw wrongEncoding(file, encoding);
  return text;
}

/** It starts where encodings differ: at the first line with more than ASCII in it. */
function previewOf(text: string): string {
  const telling = Math.max(0, text.search(/\P{ASCII}/u));
  const start = Math.max(0, telling - PREVIEW_WIDTH / 2);
  const lineStart = start + text.slice(start, telling).search(/[^\r\n]*$/);
  const lines = text.slice(lineStart, lineStart + 1000).match(/[^\r\n]+/g) ?? [];
  return lines
    .slice(0, PREVIEW_LINES)
    .map((line) => [...line].slice(0, PREVIEW_WIDTH).join(""))
    .join("\n");
}

/** Each offered encoding in which the bytes are text, with a few lines as it reads them. */
export function previewEncodings(bytes: Uint8Array): EncodingPreview[] {
  const marked = getBOMEncoding(bytes);
  return Object.entries(TITLES).flatMap(([encoding, title]) => {
    const text = marked && encoding !== marked ? undefined : textIn(encoding, bytes);
    return text === undefined ? [] : { encoding, title, preview: previewOf(text) };
  });
}
