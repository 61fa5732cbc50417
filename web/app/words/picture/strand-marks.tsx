import { range } from "../../shared/numbers.ts";
import type { Style } from "../game/shown-game.ts";
import type { Palette } from "./palettes.ts";
import { HUES, type Strand } from "./strands.ts";

/** The strands of each colour as one path, which stays quick however many there are. */
export function StrandMarks(props: {
  strands: Strand[];
  style: Style;
  palette: Palette;
  bold?: boolean;
}) {
  const { strands, style, palette, bold } = props;
  const thickness = (hue: number) =>
    (style === "threads" ? 1.5 + 0.9 * hue : 3.5) + (bold ? 1.5 : 0);
  return (
    <>
      {range(0, HUES).map((hue) => {
        const alike = strands.filter((strand) => strand.hue === hue);
        const joined = (part: "line" | "ends") => alike.map((strand) => strand[part]).join("");
        return (
          alike.length > 0 && (
            <g key={hue} fill={palette.hues[hue]}>
              <path
                d={joined("line")}
                fill-opacity={style === "loops" ? 0.16 : 0}
                stroke={palette.hues[hue]}
                stroke-width={thickness(hue)}
              />
              <path d={joined("ends")} />
            </g>
          )
        );
      })}
    </>
  );
}
