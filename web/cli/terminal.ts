import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { setImmediate } from "node:timers/promises";
import { describeProblem, type Problem } from "../api/problem.ts";
import { explained, withFlags } from "./failure.ts";

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
const CLEAR_LINE = "\r\x1b[K";
const REDRAW_MILLISECONDS = 100;
const PIECE_LENGTH = 2 ** 16;
const STEERING_CHARACTERS = /[\p{Cc}\p{Bidi_Control}]/gu;

export const STDIN = 0;
export const STDOUT = 1;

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
export function harmless(text: string): string {
  return text.replaceAll("\t", " ").replace(STEERING_CHARACTERS, "\uFFFD");
}

/** A line of JSON. `JSON.stringify` alone escapes only some of what can steer a terminal. */
export function jsonLine(value: unknown): string {
  const escaped = (character: string) =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(STEERING_CHARACTERS, escaped)}\n`;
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

export function showProblem(problem: Problem): void {
  showError(describeProblem(withFlags(problem)));
}

export function showWarnings(warnings: Problem[]): void {
  for (const warning of warnings) say("warning", "yellow", describeProblem(withFlags(warning)));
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

/** Writes to standard output, and says whether its reader is keeping up. */
export function printNow(output: string | Uint8Array): boolean {
  clearProgress();
  if (process.stdout instanceof Socket) return process.stdout.write(output);
  // Node's stream for a file takes a short write, as on a full disk, for a whole one.
  try {
    writeFileSync(STDOUT, output);
    return true;
  } catch (error) {
    throw explained(error, "standard output", "written");
  }
}

/** Writes to standard output, no faster than its reader takes it. */
export async function print(output: string | Uint8Array, signal?: AbortSignal): Promise<void> {
  if (!printNow(output)) await once(process.stdout, "drain", { signal });
}

/** Prints a long text a piece at a time, so that Ctrl-C is heard between them. */
export async function printLines(lines: Iterable<string>, signal: AbortSignal): Promise<void> {
  let piece = "";
  for (const line of lines) {
    piece += `${line}\n`;
    if (piece.length < PIECE_LENGTH) continue;
    await print(piece, signal);
    await setImmediate(undefined, { signal });
    piece = "";
  }
  await print(piece, signal);
}
