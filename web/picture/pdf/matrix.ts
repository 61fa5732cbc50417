/** As a PDF has it: x goes to a x + c y + e, and y to b x + d y + f. */
export type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export const applied = ([a, b, c, d, e, f]: Matrix, x: number, y: number): [number, number] => [
  a * x + c * y + e,
  b * x + d * y + f,
];

/** Does `inner`, and then `outer`. */
export function composed(outer: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  const turn: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0];
  return [...applied(turn, a, b), ...applied(turn, c, d), ...applied(outer, e, f)];
}

export function inverse([a, b, c, d, e, f]: Matrix): Matrix {
  const area = a * d - b * c;
  return [d, -b, -c, a, c * f - d * e, b * e - a * f].map((term) => term / area) as Matrix;
}
