import { useEffect, useState } from "preact/hooks";
import { number } from "../../shared/format.ts";
import type { Finding, Milestone } from "../work.ts";
import type { Attempt } from "./searcher.ts";

const TICK_MS = 100;

export function Clock({ search: { startedAt, seconds } }: { search: Attempt }) {
  const [now, setNow] = useState(startedAt);
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const elapsed = Math.min(seconds, Math.max(0, now - startedAt) / 1000);
  return (
    <p class="row soft">
      <progress aria-label="Time used" max={seconds} value={elapsed} />
      {elapsed.toFixed(1)} of {seconds} s
    </p>
  );
}

const CHART = { width: 300, height: 84, plotWidth: 212, margin: 9 };

/** The best length falling and the proven bound rising, on a scale that keeps both in view. */
export function Convergence({
  finding: { history, seconds, count, lowerBound },
}: {
  finding: Finding;
}) {
  const { width, height, plotWidth, margin } = CHART;
  const start = history[0] as Milestone;
  const x = (time: number) => (plotWidth * (time - start.seconds)) / (seconds - start.seconds || 1);
  const y = (moves: number) =>
    height - margin - (height - 2 * margin) * Math.sqrt(moves / (start.count || 1));
  const stairs = (key: "count" | "lowerBound") =>
    `M0 ${y(start[key])}${history.map((at) => `H${x(at.seconds)}V${y(at[key])}`).join("")}H${plotWidth}`;
  const best = count ?? 0;
  const label = `The best answer fell from ${start.count} moves to ${best}; the bound rose to ${lowerBound}`;
  return (
    <svg class="convergence" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
      <path class="best" d={stairs("count")} />
      <path class="bound" d={stairs("lowerBound")} />
      <text x={plotWidth + 6} y={y(best)}>
        best {number(best)}
      </text>
      <text x={plotWidth + 6} y={Math.max(y(lowerBound), y(best) + 14)}>
        none under {lowerBound}
      </text>
    </svg>
  );
}
