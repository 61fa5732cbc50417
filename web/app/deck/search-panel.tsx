import { useEffect, useState } from "preact/hooks";
import { linkAddress } from "../link.ts";
import { Button, CopyButton, Panel, Select } from "../shared/controls.tsx";
import { download } from "../shared/download.ts";
import { counted, duration, number, sentence } from "../shared/format.ts";
import { Icon } from "../shared/icons.tsx";
import type { DeckModel, Search } from "./deck-model.ts";
import type { Entry, Milestone } from "./entry.ts";

const BUDGETS = [
  [2, "2 s"],
  [10, "10 s"],
  [30, "30 s"],
  [60, "1 min"],
  [300, "5 min"],
] as const;

const TICK_MS = 100;

export function verdict(entry: Entry): string {
  const { deck, problem, moves, optimal, lowerBound, searched, seconds } = entry;
  if (problem?.code === "target-size") return "Does not fit the target";
  if (problem) return deck ? "No solution" : "Not a deck";
  if (moves === null) return searched ? "No answer in the time given" : "Not solved yet";
  if (optimal) return "Shortest possible";
  return seconds > 0
    ? `Best found; at least ${number(lowerBound)}`
    : "Checked; may not be shortest";
}

/** One answer a line, and an empty line for a deck that has none, as the command line prints. */
export const answersText = (entries: Entry[]) =>
  entries.map(({ answer }) => `${answer ?? ""}\n`).join("");

export const downloadAnswers = (entries: Entry[]) =>
  download("answers.txt", "text/plain", [answersText(entries)]);

/** What is known of the selected deck's answer, and the controls of its search. */
export function SearchPanel({ model, entry }: { model: DeckModel; entry: Entry }) {
  const { search, selected, seconds, target, entries } = model.state;
  const { deck, moves, answer, problem, optimal } = entry;
  const searching = search?.index === selected;
  const link = deck && (
    <CopyButton icon="link" text={() => linkAddress({ kind: "deck", deck, moves: answer, target })}>
      Copy link
    </CopyButton>
  );

  if (problem) {
    return (
      <Panel title="Answer" class="search">
        <div role="status">
          <p class="headline wrong">{verdict(entry)}</p>
          <p>{sentence(problem.cause)}</p>
        </div>
        {entry.offending.length > 0 && (
          <p class="soft">The cards at fault are marked with a cross.</p>
        )}
        <div class="row">{link}</div>
      </Panel>
    );
  }

  return (
    <Panel title="Answer" class="search">
      <div role="status" aria-busy={searching}>
        {(moves !== null || searching) && (
          <p class="headline">{moves === null ? "Searching…" : counted(moves.length, "move")}</p>
        )}
        {moves === null && searching ? (
          <p class="verdict">
            {entry.lowerBound > 0 && `It takes at least ${entry.lowerBound} moves`}
          </p>
        ) : (
          <p class={`verdict ${optimal ? "proven" : ""}`}>
            {optimal && <Icon name="check" />}
            {verdict(entry)}
          </p>
        )}
      </div>
      {answer !== null && <code class="answer">{answer}</code>}
      {!optimal && entry.history.length > 0 && <Convergence entry={entry} />}
      {searching ? (
        <Clock search={search} />
      ) : (
        entry.seconds > 0 && <p class="soft">Searched for {duration(entry.seconds)}.</p>
      )}
      {!optimal && (
        <div class="row">
          <Button
            look="primary"
            icon={searching ? "stop" : "play"}
            onClick={() => (searching ? model.stop() : model.search([selected]))}
          >
            {searching ? "Stop" : entry.searched ? "Search longer" : "Search"}
          </Button>
          <Select
            label="Time"
            value={seconds}
            options={BUDGETS}
            onChange={(value) => model.setSeconds(value)}
          />
        </div>
      )}
      {answer !== null && (
        <div class="row share">
          <CopyButton icon="copy" text={() => answer}>
            Copy answer
          </CopyButton>
          {link}
          {entries.length === 1 && (
            <Button
              icon="download"
              label="Download the answer"
              onClick={() => downloadAnswers(entries)}
            />
          )}
        </div>
      )}
    </Panel>
  );
}

function Clock({ search: { startedAt, seconds } }: { search: Search }) {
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
function Convergence({ entry: { history, seconds, moves, lowerBound } }: { entry: Entry }) {
  const { width, height, plotWidth, margin } = CHART;
  const start = history[0] as Milestone;
  const x = (time: number) => (plotWidth * (time - start.seconds)) / (seconds - start.seconds || 1);
  const y = (count: number) =>
    height - margin - (height - 2 * margin) * Math.sqrt(count / (start.count || 1));
  const stairs = (key: "count" | "lowerBound") =>
    `M0 ${y(start[key])}${history.map((at) => `H${x(at.seconds)}V${y(at[key])}`).join("")}H${plotWidth}`;
  const best = moves?.length ?? 0;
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
