// A sheet as a screenshot, a scanner or a camera would give it.
import { createCanvas } from "@napi-rs/canvas";
import { puzzleFrom, randomFrom } from "./puzzle.ts";
import { drawSheet, layoutOf, styleFrom, TUNING_FONTS } from "./sheet.ts";

export function sheetCanvas(puzzle, style, cell) {
  const canvas = createCanvas(
    ...layoutOf(puzzle, style).size.map((side) => Math.ceil(side * cell)),
  );
  drawSheet(canvas.getContext("2d"), puzzle, style, cell);
  return canvas;
}

const cellToFill = (puzzle, style, side) => side / Math.max(...layoutOf(puzzle, style).size);

function blurred(canvas, radius) {
  const copy = createCanvas(canvas.width, canvas.height);
  Object.assign(copy.getContext("2d"), { filter: `blur(${radius}px)` }).drawImage(canvas, 0, 0);
  return copy.getContext("2d").getImageData(0, 0, copy.width, copy.height);
}

/** Where each point of a picture is on the sheet. Both have their middle at the origin. */
function lens({ angle, lean, bend, zoom }, side) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return (x, y, point) => {
    const depth = zoom * (1 + (lean[0] * x + lean[1] * y) / side);
    point[0] = (x * cos + y * sin) / depth;
    point[1] = (y * cos - x * sin) / depth + bend * side * Math.cos((4 * point[0]) / side);
  };
}

/** The sheet lies on a table, in light that falls off to one side and has a shadow's edge in it. */
function shoot(sheet, view, random) {
  const { data, width, height } = blurred(sheet, view.blur);
  const reach = Math.abs(Math.cos(view.angle)) > 0.7 ? [width, height] : [height, width];
  const canvas = createCanvas(...(view.size ?? reach.map((side) => Math.ceil(side * view.margin))));
  const picture = canvas.getContext("2d").createImageData(canvas.width, canvas.height);
  const [out, side, point] = [picture.data, Math.max(canvas.width, canvas.height), [0, 0]];
  const locate = lens(view, side);
  const { shadow, shadowAt, noise, table } = view;
  for (let at = 0, row = 0, rows = picture.height, columns = picture.width; row < rows; row++) {
    const y = row - rows / 2;
    for (let x = -columns / 2; x < columns / 2; x++, at += 4) {
      locate(x, y, point);
      const u = point[0] + width / 2;
      const v = point[1] + height / 2;
      const isOnSheet = u >= 1 && v >= 1 && u < width - 2 && v < height - 2;
      const right = u - Math.floor(u);
      const below = v - Math.floor(v);
      const edge = Math.min(Math.max(((x * 0.8 + y * 0.6) / side - shadowAt) / 0.03, 0), 1);
      const light = (1 - shadow * edge) * (1 - shadow * (0.25 + (0.4 * y) / side));
      const grain = (random.next() + random.next() - 1) * noise;
      for (let band = 0; band < 3; band++) {
        const upper = 4 * (Math.floor(v) * width + Math.floor(u)) + band;
        const lower = upper + 4 * width;
        const shade = isOnSheet
          ? (data[upper] * (1 - right) + data[upper + 4] * right) * (1 - below) +
            (data[lower] * (1 - right) + data[lower + 4] * right) * below
          : table[band];
        out[at + band] = (14 + 0.92 * shade) * light + grain;
      }
      out[at + 3] = 255;
    }
  }
  canvas.getContext("2d").putImageData(picture, 0, 0);
  return canvas.toBuffer("image/jpeg", view.quality);
}

const quarterTurns = (random) => (random.pick([0, 0, 0, 1, 2, 3]) * Math.PI) / 2;
const degrees = (angle) => (angle * Math.PI) / 180;

export const CAPTURES = {
  screenshot: (puzzle, style, random) =>
    sheetCanvas(puzzle, style, random.between(26, 56)).toBuffer("image/png"),

  scan(puzzle, style, random) {
    const sheet = sheetCanvas(puzzle, style, cellToFill(puzzle, style, random.between(1400, 2200)));
    const angle = quarterTurns(random) + degrees(random.between(-3, 3));
    const flat = { lean: [0, 0], bend: 0, zoom: 1, shadow: 0, shadowAt: 0, table: [250, 250, 250] };
    const view = {
      ...flat,
      angle,
      margin: 1.05,
      blur: random.between(0.5, 1),
      noise: 12,
      quality: 75,
    };
    return shoot(sheet, view, random);
  },

  /** `size` is the picture's, if it must have one. */
  photo(puzzle, style, random, size) {
    const side = size ? 0.78 * Math.min(...size) : random.between(1200, 1700);
    const view = {
      angle: quarterTurns(random) + degrees(random.between(-12, 12)),
      lean: [random.between(-0.22, 0.22), random.between(-0.22, 0.22)],
      bend: random.between(-0.006, 0.006),
      zoom: 1,
      size,
      margin: 1.35,
      blur: (random.between(0.7, 1.5) * side) / 1500,
      shadow: random.between(0.15, 0.45),
      shadowAt: random.between(-0.25, 0.25),
      table: random.pick([
        [96, 66, 42],
        [190, 186, 178],
      ]),
      noise: random.between(8, 20),
      quality: 80,
    };
    return shoot(sheetCanvas(puzzle, style, cellToFill(puzzle, style, side)), view, random);
  },
};

/** Whatever `fixed` leaves open is drawn by lot. */
export function pictureFrom(seed, capture, fixed = {}) {
  const random = randomFrom(seed);
  const puzzle = fixed.puzzle ?? puzzleFrom(random, ...(fixed.grid ?? []));
  const style = { ...styleFrom(random, fixed.fonts ?? TUNING_FONTS), ...fixed.style };
  return { puzzle, style, bytes: CAPTURES[capture](puzzle, style, random, fixed.size) };
}
