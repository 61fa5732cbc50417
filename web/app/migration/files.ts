import type { InputFile } from "../../api/input-types.ts";

const BYTE_ORDER_MARKS = {
  "utf-8": [0xef, 0xbb, 0xbf],
  "utf-16le": [0xff, 0xfe],
  "utf-16be": [0xfe, 0xff],
};

function markedEncoding(bytes: Uint8Array): string | undefined {
  const marks = Object.entries(BYTE_ORDER_MARKS);
  return marks.find(([, mark]) => mark.every((byte, at) => bytes[at] === byte))?.[0];
}

export const textOf = (file: InputFile | undefined) =>
  file ? new TextDecoder(markedEncoding(file.bytes) ?? file.encoding).decode(file.bytes) : "";

const isUtf8 = (bytes: Uint8Array) =>
  areEqual(new TextEncoder().encode(new TextDecoder().decode(bytes)), bytes);

const areEqual = (one: Uint8Array, other: Uint8Array) =>
  one.length === other.length && one.every((byte, at) => byte === other[at]);

/** The files of format 1, each made to say how it was read, and each stored once. */
export class FormerFiles {
  private readonly distinct: Uint8Array[] = [];
  private readonly converted = new Map<Uint8Array, Map<string | undefined, Partial<InputFile>>>();

  of<File extends InputFile | undefined>(file: File): File {
    if (!file) return file;
    const byEncoding = this.converted.get(file.bytes) ?? new Map();
    const read = byEncoding.get(file.encoding) ?? this.asItWasRead(file);
    this.converted.set(file.bytes, byEncoding.set(file.encoding, read));
    return { ...file, ...read };
  }

  /** The same for values that are alike, if their files have been through `of`. */
  keyOf(value: object): string {
    return JSON.stringify(value, (_, inner) =>
      inner instanceof Uint8Array ? this.distinct.indexOf(inner) : inner,
    );
  }

  /** What was not UTF-8 was taken for Windows-1252. NULs and a stray last byte were passed over. */
  private asItWasRead({ bytes, encoding: label }: InputFile): Partial<InputFile> {
    const marked = markedEncoding(bytes);
    const encoding = label ?? (marked || isUtf8(bytes) ? undefined : "windows-1252");
    const text = new TextDecoder(marked ?? encoding).decode(bytes);
    if (!/[\0\ufffd]/.test(text)) return { bytes: this.shared(bytes), encoding };
    const cleaned = text.replaceAll("\0", "").replace(/\ufffd$/, "");
    return { bytes: this.shared(new TextEncoder().encode(cleaned)), encoding: undefined };
  }

  private shared(bytes: Uint8Array): Uint8Array {
    const known = this.distinct.find((other) => areEqual(other, bytes));
    if (!known) this.distinct.push(bytes);
    return known ?? bytes;
  }
}
