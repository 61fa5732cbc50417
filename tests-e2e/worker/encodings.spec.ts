import { expect, test } from "@playwright/test";
import { previewEncodings } from "../../web/api/encodings.ts";

const previews = (bytes) =>
  Object.fromEntries(previewEncodings(bytes).map(({ encoding, preview }) => [encoding, preview]));

test("each encoding that fits is previewed where the encodings differ", () => {
  const offered = previews(Buffer.from(`${"cat\r\n".repeat(50)}1 \xEA\xEE\xF2\r\ndog`, "latin1"));
  expect(offered).toMatchObject({ "windows-1251": "1 кот\ndog", "windows-1252": "1 êîò\ndog" });
  expect(offered["utf-8"]).toBeUndefined();
});

test("NULs leave only UTF-16, and a mark only its own encoding", () => {
  const unmarked = previews(Buffer.from("cat", "utf16le"));
  expect(Object.keys(unmarked)).toEqual(["utf-16le", "utf-16be"]);
  expect(previews(Buffer.from("\uFEFFкот"))).toEqual({ "utf-8": "кот" });
});
