import type { Problem } from "../../../api/problem.ts";
import { range } from "../numbers.ts";

export const LINE_HEIGHT = 24;
export const MAX_ROWS = 16;

interface MarginProps {
  scroll: { left: number; top: number };
  /** The number of the box's first line, and how many it holds. */
  first: number;
  lines: number;
  problems: Problem[];
}

/** Behind the text: line numbers, and a mark at each problem. */
export function Margin({ scroll, first, lines, problems }: MarginProps) {
  const topRow = Math.min(lines, Math.floor(Math.max(0, scroll.top) / LINE_HEIGHT));
  return (
    <div class="editor-margin" aria-hidden="true">
      {range(topRow, Math.min(topRow + MAX_ROWS + 1, lines)).map((row) => {
        const problem = problems.find(({ line }) => line === first + row);
        const top = `${row * LINE_HEIGHT - scroll.top}px`;
        return (
          <div key={row} class={problem && "wrong"} style={{ top }}>
            <span class="line-number">{first + row}</span>
            {problem && problem.column > 0 && (
              <mark style={{ translate: `calc(${problem.column - 1}ch - ${scroll.left}px)` }} />
            )}
          </div>
        );
      })}
    </div>
  );
}
