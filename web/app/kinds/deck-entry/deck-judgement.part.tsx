// A contest entry's answers, scored against the decks.
import type { Verdict } from "../../../api/deck-types.ts";
import { describeProblem } from "../../../api/problem.ts";
import type { DeckModel } from "../../deck/deck-model.ts";
import { DecksTable, Failures, type Score } from "../../deck/decks-table.tsx";
import type { DeckLine } from "../../deck/solving/reading.ts";
import { describeVerdict } from "../../deck/solving/standing.ts";
import { Button, Panel } from "../../shared/controls.tsx";
import { counted, number, sentence } from "../../shared/format.ts";
import { Icon } from "../../shared/icons.tsx";
import { headlineOf, PrintVerdict } from "../../shared/verdict-sheet.tsx";

function scoreOf({ verdict, problem }: DeckLine): Score {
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

export function JudgementPanel({ model }: { model: DeckModel }) {
  const { entries, judgement } = model.reader.reading.value ?? {};
  if (!entries || !judgement) return null;
  const place = { selected: model.selected.value };
  const solve = () =>
    model.replace("Close the answers", { answersFile: undefined }, place, "decks");
  const { inPlace, cards, moves, faults, wrongAnswers, badDecks } = judgement;
  // A deck that cannot be solved is no fault of the entry's.
  const isRight = wrongAnswers === 0 && faults.length === 0;
  const scores = entries.map(scoreOf);
  const excuse = badDecks > 0 ? `. ${counted(badDecks, "deck")} could not be judged` : "";
  const summary = `${number(inPlace)} of ${counted(cards, "card")} in place, in ${counted(moves, "move")}${excuse}`;
  const printedFaults = () => [
    ...judgement.decks.flatMap((deck) =>
      deck.faults.map(({ cause }) => `Deck ${number(deck.number)}: ${cause}`),
    ),
    ...faults.map(describeProblem),
  ];
  const actions = (
    <div class="row">
      <PrintVerdict
        entry={model.item.state.value.name}
        isRight={isRight}
        isStale={model.reader.isStale.value}
        summary={summary}
        faults={printedFaults}
      />
      <Button onClick={solve}>Solve instead</Button>
    </div>
  );
  return (
    <Panel title="Verdict" class="decks" action={actions}>
      <div role="status">
        <p class={`headline ${isRight ? "" : "wrong"}`}>{headlineOf(isRight)}</p>
        <p class="verdict">{summary}</p>
        {faults.map(describeProblem).map((text) => (
          <p key={text} class="wrong">
            {text}
          </p>
        ))}
      </div>
      {entries.length > 1 && (
        <>
          <Failures model={model} scores={scores} verb={badDecks > 0 ? "at fault" : "wrong"} />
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

export function VerdictPanel({ verdict }: { model: DeckModel; verdict: Verdict }) {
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
