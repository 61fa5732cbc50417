import { execFileSync } from "node:child_process";

/** The text on each page of a PDF. */
export const pagesOf = (input) =>
  execFileSync("pdftotext", ["-raw", "-", "-"], { input, encoding: "utf8", stdio: "pipe" })
    .split("\f")
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, " "));
