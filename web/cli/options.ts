import { InvalidArgumentError, Option } from "commander";
import { randomSeed } from "../api/seed.ts";
import type { GridSize } from "../api/words-types.ts";
import { grouped } from "./terminal.ts";

/** A day: far beyond any use, and well within what a timer can count. */
const MAX_SECONDS = 86_400;

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(
      `It must be a whole number from ${grouped(least)} to ${grouped(most)}.`,
    );
  };
}

export function seconds(text: string): number {
  const number = /^[\d.]+s?$/.test(text) ? Number(text.replace("s", "")) : Number.NaN;
  if (number > 0 && number <= MAX_SECONDS) return number;
  throw new InvalidArgumentError(
    `It must be a number of seconds, above 0 and at most ${grouped(MAX_SECONDS)}.`,
  );
}

export function gridSize(text: string): GridSize {
  const sides = /^\d{1,9}( ?[x×] ?\d{1,9})?$/i.test(text) ? text.match(/\d+/g) : null;
  const [width, height = width] = sides?.map(Number) ?? [];
  if (width && height) return { width, height };
  throw new InvalidArgumentError(
    "It must be a width and a height, such as 4x4, or a side, such as 10.",
  );
}

export function seedOption(meaning = "the same seed gives the same output"): Option {
  return new Option("--seed <number>", meaning)
    .argParser(wholeNumber(0, Number.MAX_SAFE_INTEGER))
    .default(randomSeed(), "random");
}

/** Help text: each example is the arguments, then what they do. */
export function examples(...rows: [command: string, effect: string][]): string {
  const width = Math.max(...rows.map(([command]) => command.length));
  const lines = rows.map(([command, effect]) => `  parlour ${command.padEnd(width)}  ${effect}`);
  return `\nExamples:\n${lines.join("\n")}`;
}
