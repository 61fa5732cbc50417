import type { Patch } from "../../picture/types.ts";

export const centreOf = ([, , rightX, rightY, bottomX, bottomY]: Patch) => ({
  x: (rightX + bottomX) / 2,
  y: (rightY + bottomY) / 2,
});

export const sizeOf = ([x, y, rightX, rightY, bottomX, bottomY]: Patch) => ({
  width: Math.hypot(rightX - x, rightY - y),
  height: Math.hypot(bottomX - x, bottomY - y),
});

/** Takes the unit square to the patch. */
export const matrixOf = ([x, y, rightX, rightY, bottomX, bottomY]: Patch) =>
  new DOMMatrix([rightX - x, rightY - y, bottomX - x, bottomY - y, x, y]);

/** The picture in whichever quarter turn sets `patch` nearest to upright. */
export function uprightView({ width, height }: ImageBitmap, [x, y, rightX, rightY]: Patch) {
  const turns = Math.round(Math.atan2(rightY - y, rightX - x) / (Math.PI / 2));
  const size = turns % 2 === 0 ? { width, height } : { width: height, height: width };
  const matrix = new DOMMatrix()
    .translate(size.width / 2, size.height / 2)
    .rotate(-90 * turns)
    .translate(-width / 2, -height / 2);
  return { ...size, matrix };
}
