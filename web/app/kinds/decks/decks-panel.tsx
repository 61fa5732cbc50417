import type { DeckModel } from "../../deck/deck-model.ts";
import { DecksTable, Failures, type Score } from "../../deck/decks-table.tsx";
import { answersText, countUnfinished, downloadAnswers } from "../../deck/solving/answers-file.ts";
import type { DeckLine } from "../../deck/solving/reading.ts";
import { describeStanding, problemOf } from "../../deck/solving/standing.ts";
import { Button, CopyButton, Panel } from "../../shared/controls.tsx";
import { counted, duration, number } from "../../shared/format.ts";
import { sum } from "../../shared/numbers.ts";

const THE_CONTEST =
  "php-editors.com’s contest of 2003 ranked programs by cards in place, then moves, then time.";

function scoreOf({ findings, searcher }: DeckModel, { task, problem }: DeckLine): Score {
  const blank = { inPlace: undefined, cards: 0, moves: undefined };
  if (!task) return { ...blank, result: "Not a deck", cause: problem?.cause, isFailed: true };
  const finding = findings.of(task.key);
  const { moves, answer, seconds, isSettled } = finding;
  const isFailed = Boolean(problemOf(task, finding));
  const isSearching = searcher.search.value?.task.key === task.key;
  const result = isSearching ? "Searching…" : describeStanding(task, finding);
  if (task.misfit) return { ...blank, result, isFailed };
  const unsolved = isFailed || isSettled ? task.inPlace : undefined;
  const inPlace = moves === null ? unsolved : (task.nearest ?? task.goalCards);
  return {
    inPlace,
    cards: task.goalCards,
    moves: finding.count ?? undefined,
    seconds,
    answer,
    result,
    isFailed,
  };
}

/** Several decks, with the three totals by which the contest ranks. */
export function DecksPanel({ model }: { model: DeckModel }) {
  const entries = model.reader.reading.value?.entries ?? [];
  if (entries.length < 2) return null;
  const isSearching = Boolean(model.searcher.search.value);
  const scores = entries.map((entry) => scoreOf(model, entry));
  const unfinished = countUnfinished(model);
  const total = (figure: "inPlace" | "cards" | "moves") =>
    sum(scores.map((score) => score[figure] ?? 0));
  // A deck that the file repeats is searched once.
  const keys = new Set(entries.flatMap(({ task }) => task?.key ?? []));
  const totals = {
    inPlace: total("inPlace"),
    cards: total("cards"),
    moves: total("moves"),
    seconds: sum([...keys].map((key) => model.findings.of(key).seconds)),
    result: unfinished > 0 ? `${number(unfinished)} unfinished` : "",
  };
  const action = (isSearching || unfinished > 0) && (
    <Button
      look="primary"
      icon={isSearching ? "stop" : "play"}
      onClick={() => (isSearching ? model.stop() : model.solveTheRest())}
    >
      {isSearching ? "Stop all" : "Solve the rest"}
    </Button>
  );

  return (
    <Panel title={counted(entries.length, "deck")} class="decks" action={action}>
      <Failures model={model} scores={scores} verb="failed" />
      <DecksTable
        model={model}
        entries={entries}
        scores={scores}
        total={totals}
        formatTime={duration}
      >
        <div class="row share">
          <CopyButton icon="copy" text={() => answersText(model)}>
            {unfinished > 0 ? "Copy answers so far" : "Copy answers"}
          </CopyButton>
          <Button icon="download" onClick={() => downloadAnswers(model)}>
            {unfinished > 0 ? "Download answers so far" : "Download answers"}
          </Button>
        </div>
      </DecksTable>
      <p class="soft">{THE_CONTEST}</p>
    </Panel>
  );
}
