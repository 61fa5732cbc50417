import { Option } from "commander";

export function encodingOption(): Option {
  return new Option(
    "--encoding <label>",
    "the encoding of files that are not UTF-8, such as windows-1252 or utf-16",
  );
}
