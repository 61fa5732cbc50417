// A contest entry's answers, scored against the decks.
import type { Judgement, Verdict } from "../../../api/deck-types.ts";
import { describeProblem } from "../../../api/problem.ts";
import type { DeckModel } from "../../deck/deck-model.ts";
import { DecksTable, Failures, type Score } from "../../deck/decks-table.tsx";
import type { Entry } from "../../deck/solving/reading.ts";
import { describeVerdict } from "../../deck/solving/standing.ts";
import { Button, Panel } from "../../shared/controls.tsx";
import { counted, number, sentence } from "../../shared/format.ts";
import { Icon } from "../../shared/icons.tsx";

function scoreOf({ verdict, problem }: Entry): Score {
  if (!verdict) {
    return {
      inPlace: undefined,
      cards: 0,
      moves: undefined,
      result: "Not a deck",
      cause: problem?.cause,
      isFailed: true,
    };
  }
  const { inPlace, size, moves, count, statedCount, faults } = verdict;
  return {
    inPlace,
    cards: size,
    moves: moves === null ? undefined : count,
    answer: moves === null ? null : `${moves}${statedCount ?? ""}`,
    result: describeVerdict(verdict),
    isFailed: faults.length > 0,
  };
}

export function JudgementPanel({
  model,
  entries,
  judgement,
}: {
  model: DeckModel;
  entries: Entry[];
  judgement: Judgement;
}) {
  const { isRight, inPlace, cards, moves, faults } = judgement;
  const scores = entries.map(scoreOf);
  return (
    <Panel
      title="Verdict"
      class="decks"
      action={<Button onClick={() => model.stopJudging()}>Solve instead</Button>}
    >
      <div role="status">
        <p class={`headline ${isRight ? "" : "wrong"}`}>
          {isRight ? "The entry is right" : "The entry is wrong"}
        </p>
        <p class="verdict">
          {number(inPlace)} of {counted(cards, "card")} in place, in {counted(moves, "move")}
        </p>
        {faults.map(describeProblem).map((text) => (
          <p key={text} class="wrong">
            {text}
          </p>
        ))}
      </div>
      {entries.length > 1 && (
        <>
          <Failures model={model} scores={scores} verb="wrong" />
          <DecksTable
            model={model}
            entries={entries}
            scores={scores}
            total={{ inPlace, cards, moves, result: "" }}
          />
        </>
      )}
    </Panel>
  );
}

export function VerdictPanel({ verdict }: { verdict: Verdict }) {
  const { faults, moves, statedCount, answerLine, misplaced } = verdict;
  return (
    <Panel title="The entry's answer" class="search">
      <div role="status">
        <p class={`verdict ${faults.length > 0 ? "wrong" : "proven"}`}>
          <Icon name={faults.length > 0 ? "warning" : "check"} />
          {describeVerdict(verdict)}
        </p>
        {faults.map(({ code, cause }) => (
          <p key={code}>{answerLine > 0 ? `Line ${answerLine}: ${cause}.` : sentence(cause)}</p>
        ))}
      </div>
      {moves !== null && (
        <code class="answer">
          {moves}
          {statedCount}
        </code>
      )}
      {misplaced.length > 0 && (
        <p class="soft">The cards that it leaves out of place are marked with a cross.</p>
      )}
    </Panel>
  );
}
