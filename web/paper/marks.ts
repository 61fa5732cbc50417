// What a page is drawn with. Each is in points, from the top left of the page's own area.
import { PAGE } from "./page-size.ts";

export const INK = "#1a1a1a";
export const FAINT_INK = "#8c8c8c";

export interface Writing {
  text: string;
  x: number;
  /** Of the baseline. */
  y: number;
  size: number;
  isCentred?: boolean;
  colour?: string;
}

export interface Shape {
  /** As SVG writes one. */
  path: string;
  stroke: string;
  width: number;
  fill?: string;
}

export type Mark = Writing | Shape;

/** A part of a page, which can be set at any height on it. */
export interface Block {
  height: number;
  at(top: number): Mark[];
}

/** A template for a path, which rounds its numbers. */
export const path = (parts: TemplateStringsArray, ...numbers: number[]) =>
  String.raw(parts, ...numbers.map((number) => Math.round(100 * number) / 100));

export const rule = (x: number, y: number, length: number): Shape => ({
  path: path`M${x} ${y}h${length}`,
  stroke: INK,
  width: 0.6,
});

export const box = (x: number, y: number, width: number, height: number) =>
  path`M${x} ${y}h${width}v${height}h${-width}Z`;

/** Shares of the type's size. They are generous, since a browser uses the fonts that it has. */
const WIDTHS: [RegExp, number][] = [
  [/\p{M}/u, 0],
  [/[ .,:;'’!fijlrtIıíìίιії]/, 0.42],
  [/[@%&—mwæœMWÆŒΜжмфшщыюљњЖМФШЩЫЮЉЊ\u0530-\u1dff\u2030-\u{10ffff}]/u, 1.08],
  [/[\p{Lu}φψω]/u, 0.8],
];
const USUAL_WIDTH = 0.65;

/** Of type of size 1. */
export const widthOf = (text: string) =>
  [...text].reduce(
    (sum, character) =>
      sum + (WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? USUAL_WIDTH),
    0,
  );

/** A line across the page, made smaller if it would not fit. */
export const centred = (text: string, y: number, size: number, room = PAGE.width): Writing => ({
  text,
  x: PAGE.width / 2,
  y,
  size: Math.min(size, room / widthOf(text)),
  isCentred: true,
});
