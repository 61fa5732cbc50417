// A sheet or its key as one picture, for the screen, for print and to save.
import type { Page } from "../../../paper/layout.ts";
import { INK, type Mark } from "../../../paper/marks.ts";
import { PAGE } from "../../../paper/page-size.ts";

const rounded = (number: number) => Math.round(100 * number) / 100;

function drawn(mark: Mark) {
  if ("path" in mark) {
    const { path, stroke, width, fill = "none" } = mark;
    return <path d={path} stroke={stroke} stroke-width={width} fill={fill} />;
  }
  return (
    <text
      x={rounded(mark.x)}
      y={rounded(mark.y)}
      font-size={rounded(mark.size)}
      text-anchor={mark.isCentred ? "middle" : undefined}
      fill={mark.colour}
    >
      {mark.text}
    </text>
  );
}

export function SheetPage({ heading, marks }: Page) {
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      class="puzzle-page"
      role="img"
      aria-label={heading}
      viewBox={`0 0 ${PAGE.width} ${PAGE.height}`}
      width={`${PAGE.width}pt`}
      height={`${PAGE.height}pt`}
      font-family="'Noto Sans', system-ui, sans-serif"
      font-weight="500"
      fill={INK}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <rect width={PAGE.width} height={PAGE.height} fill="white" />
      {marks.map(drawn)}
    </svg>
  );
}
