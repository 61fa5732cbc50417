import { once } from "node:events";
import { describeProblem, type Problem } from "../api/problem.ts";

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
const CLEAR_LINE = "\r\x1b[K";
const REDRAW_MILLISECONDS = 100;

export type Painter = (style: keyof typeof STYLES, text: string) => string;

let lastProgressAt = 0;
let isProgressShown = false;

function isCapableTerminal(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}

export function painterFor(stream: NodeJS.WriteStream): Painter {
  if (!isCapableTerminal(stream) || process.env.NO_COLOR) return (_, text) => text;
  return (style, text) => `\x1b[${STYLES[style]}m${text}\x1b[0m`;
}

/** A file's name or contents must not be able to steer the terminal. */
function harmless(text: string): string {
  return text.replaceAll("\t", " ").replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\uFFFD");
}

export function grouped(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function counted(number: number, noun: string): string {
  return `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
}

export function showProgress(text: string): void {
  const now = performance.now();
  if (!isCapableTerminal(process.stderr) || now - lastProgressAt < REDRAW_MILLISECONDS) return;
  lastProgressAt = now;
  isProgressShown = true;
  process.stderr.write(CLEAR_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
}

export function clearProgress(): void {
  if (isProgressShown) process.stderr.write(CLEAR_LINE);
  isProgressShown = false;
}

function say(label: string, style: keyof typeof STYLES, text: string): void {
  clearProgress();
  process.stderr.write(`${painterFor(process.stderr)(style, `${label}:`)} ${harmless(text)}\n`);
}

export function showError(text: string): void {
  say("error", "red", text);
}

export function showWarnings(warnings: Problem[]): void {
  for (const warning of warnings) say("warning", "yellow", describeProblem(warning));
}

export function showNotice(text: string): void {
  say("note", "bold", text);
}

/** For a person at a terminal; a script never sees it. */
export function showAside(text: string): void {
  if (!process.stderr.isTTY) return;
  clearProgress();
  process.stderr.write(`${painterFor(process.stderr)("dim", harmless(text))}\n`);
}

/** Writes to standard output, no faster than its reader takes it. */
export async function print(output: string | Uint8Array, signal?: AbortSignal): Promise<void> {
  clearProgress();
  if (!process.stdout.write(output)) await once(process.stdout, "drain", { signal });
}
