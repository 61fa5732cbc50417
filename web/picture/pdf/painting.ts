// Paints a page's filled shapes and images in grey. Node has no canvas, and every front end has to
// read the same pixels. Skia's own canvas for both, CanvasKit, is five times the size of PDF.js.
import { ImageKind } from "unpdf/pdfjs";
import type { Pixels } from "../types.ts";
import type { Shape } from "./drawing.ts";
import { applied, inverse, type Matrix } from "./matrix.ts";

/** As PDF.js decodes it. A stencil has no kind, and a bit a pixel. */
export interface DecodedImage {
  width: number;
  height: number;
  kind?: number;
  data: Uint8Array;
}

type Point = [x: number, y: number];

const WHITE = 255;
const RGBA_BYTES = 4;
const CURVE_STEPS = 8;
const MAX_SAMPLES_A_SIDE = 3;

/** How many points follow each of PDF.js's codes: move, line, cubic, quadratic and close. */
const POINTS_AFTER = [1, 1, 3, 2, 0];
const MOVE = 0;

const luma = (red = 0, green = 0, blue = 0) => 0.3 * red + 0.59 * green + 0.11 * blue;

const shadeOf = (colour: string) =>
  luma(...[1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)));

/** De Casteljau's construction, for a curve of any degree. */
function pointOnCurve(points: Point[], t: number): Point {
  const between = points.slice(1).map(([x, y], at): Point => {
    const [fromX, fromY] = points[at] as Point;
    return [fromX + (x - fromX) * t, fromY + (y - fromY) * t];
  });
  return between.length > 0 ? pointOnCurve(between, t) : (points[0] as Point);
}

function outlinesOf({ path, matrix }: Shape): Point[][] {
  const outlines: Point[][] = [];
  for (let at = 0; at < path.length; ) {
    const code = path[at++] ?? MOVE;
    const points = Array.from({ length: POINTS_AFTER[code] ?? 0 }, () =>
      applied(matrix, path[at++] ?? 0, path[at++] ?? 0),
    );
    const outline = outlines.at(-1);
    if (code === MOVE || !outline) outlines.push(points);
    else if (points.length < 2) outline.push(...points);
    else {
      const curve = [...outline.slice(-1), ...points];
      for (let step = 1; step <= CURVE_STEPS; step++) {
        outline.push(pointOnCurve(curve, step / CURVE_STEPS));
      }
    }
  }
  return outlines;
}

/** A pixel's shade, over paper of the shade `under`. */
function shaderOf({ width, kind, data }: DecodedImage, colour?: string) {
  const rowBytes = Math.ceil(width / 8);
  const isSet = (x: number, y: number) => (data[y * rowBytes + (x >> 3)] ?? 0) & (128 >> (x & 7));
  const ink = shadeOf(colour ?? "");
  const depth = kind === ImageKind.RGB_24BPP ? 3 : RGBA_BYTES;
  return (x: number, y: number, under: number) => {
    if (colour) return isSet(x, y) ? under : ink;
    if (kind === ImageKind.GRAYSCALE_1BPP) return isSet(x, y) ? WHITE : 0;
    const at = (y * width + x) * depth;
    const opacity = depth === RGBA_BYTES ? (data[at + 3] ?? 0) / WHITE : 1;
    return under + (luma(data[at], data[at + 1], data[at + 2]) - under) * opacity;
  };
}

export class Painting {
  private readonly width: number;
  private readonly height: number;
  private readonly shades: Uint8ClampedArray;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.shades = new Uint8ClampedArray(width * height).fill(WHITE);
  }

  fill(shape: Shape): void {
    const crossings = new Map<number, { x: number; winding: number }[]>();
    for (const outline of outlinesOf(shape)) {
      for (const [at, [x, y]] of outline.entries()) {
        const [fromX, fromY] = outline.at(at - 1) as Point;
        const [top, bottom] = this.within(this.height, [y, fromY]);
        for (let row = top; row < bottom; row++) {
          const crossing = fromX + ((x - fromX) * (row + 0.5 - fromY)) / (y - fromY);
          if (!crossings.has(row)) crossings.set(row, []);
          crossings.get(row)?.push({ x: crossing, winding: Math.sign(y - fromY) });
        }
      }
    }
    const shade = shadeOf(shape.colour);
    for (const [row, inRow] of crossings) {
      let [depth, from] = [0, 0];
      for (const { x, winding } of inRow.sort((one, other) => one.x - other.x)) {
        const [left, right] = this.within(this.width, [from, x]);
        const isInside = shape.isEvenOdd ? depth % 2 !== 0 : depth !== 0;
        if (isInside) this.shades.fill(shade, row * this.width + left, row * this.width + right);
        [depth, from] = [depth + winding, x];
      }
    }
  }

  paste(image: DecodedImage, matrix: Matrix, colour?: string): void {
    const corners = [0, 1].flatMap((x) => [0, 1].map((y) => applied(matrix, x, y)));
    const [left, right] = this.within(
      this.width,
      corners.map(([x]) => x),
    );
    const [top, bottom] = this.within(
      this.height,
      corners.map(([, y]) => y),
    );
    const [a, b, c, d, e, f] = inverse(matrix);
    const shrinking = Math.round(image.width / Math.hypot(matrix[0], matrix[1]));
    const samples = Math.min(Math.max(shrinking, 1) + 1, MAX_SAMPLES_A_SIDE);
    const shadeAt = shaderOf(image, colour);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const under = this.shades[row * this.width + column] ?? WHITE;
        let sum = 0;
        for (let sample = 0; sample < samples * samples; sample++) {
          const x = column + ((sample % samples) + 0.5) / samples;
          const y = row + (Math.floor(sample / samples) + 0.5) / samples;
          const across = Math.floor((a * x + c * y + e) * image.width);
          const down = Math.floor((1 - (b * x + d * y + f)) * image.height);
          const isInside = across >= 0 && across < image.width && down >= 0 && down < image.height;
          sum += isInside ? shadeAt(across, down, under) : under;
        }
        this.shades[row * this.width + column] = sum / (samples * samples);
      }
    }
  }

  pixels(): Pixels {
    const data = new Uint8ClampedArray(this.shades.length * RGBA_BYTES).fill(WHITE);
    this.shades.forEach((shade, at) => {
      data[at * RGBA_BYTES] = data[at * RGBA_BYTES + 1] = data[at * RGBA_BYTES + 2] = shade;
    });
    return { width: this.width, height: this.height, data };
  }

  /** The pixels whose middles lie between the least and the greatest of `places`. */
  private within(side: number, places: number[]): [start: number, end: number] {
    const pixel = (place: number) => Math.min(Math.max(Math.round(place), 0), side);
    return [pixel(Math.min(...places)), pixel(Math.max(...places))];
  }
}
