// A contest entry's results, checked against the search.
import { useState } from "preact/hooks";
import { describeProblem, type Problem } from "../../../api/problem.ts";
import {
  FAULT_NOUNS,
  type Fault,
  type FaultKind,
  type WordsJudgement,
} from "../../../api/words-rulings.ts";
import { Button, Notice, Panel, Warnings } from "../../shared/controls.tsx";
import { counted, listed, number } from "../../shared/format.ts";
import { useAnswer } from "../../shared/hooks.ts";
import { asProblem } from "../../shared/source.ts";
import { maskFor } from "../../words/game/masking.ts";
import { Q_RULES } from "../../words/inputs/rules.tsx";
import { bringGridIntoView } from "../../words/picture/grid-viewer.tsx";
import type { Result } from "../../words/search.ts";
import type { WordsModel } from "../../words/words-model.ts";
import { IN_NEW_GAME } from "../../words/work.ts";

const MAX_FAULTS = 100_000;
const FAULTS_AT_A_TIME = 200;

type Outcome = WordsJudgement | Problem;

/** Of the results file in hand, and never of an earlier one or by an earlier search. */
export function useJudgement(model: WordsModel, { job }: Result): Outcome | undefined {
  const file = model.part.work.value.resultsFile;
  const answer = useAnswer(
    async () => ({
      job,
      file,
      outcome: file && (await job.judge(file, MAX_FAULTS).catch(asProblem)),
    }),
    [job, file],
    (error) => model.search.reportFault(error, job),
  );
  return answer?.job === job && answer.file === file ? answer.outcome : undefined;
}

function StopJudging({ model }: { model: WordsModel }) {
  return <Button onClick={() => model.stopJudging()}>Stop judging</Button>;
}

export function AwaitingGames({ model }: { model: WordsModel }) {
  const { resultsFile, inputs } = model.part.work.value;
  if (!resultsFile || inputs.games) return null;
  return (
    <Notice tone="question" action={<StopJudging model={model} />}>
      <p>To have {resultsFile.name} judged, open its games and its word list.</p>
    </Notice>
  );
}

interface Props {
  model: WordsModel;
  result: Result;
}

export function JudgementPanel({ model, result, outcome }: Props & { outcome: Outcome }) {
  if ("cause" in outcome) {
    return (
      <Notice key={outcome} tone="error" action={<StopJudging model={model} />}>
        <p>{describeProblem(outcome)}</p>
      </Notice>
    );
  }
  const { isRight, points, foundPoints, claimedPoints, faultsByKind, agreesWithQ } = outcome;
  const name = model.part.work.value.resultsFile?.name;
  const counts = Object.entries(faultsByKind)
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => counted(count, FAULT_NOUNS[kind as FaultKind]));
  const claim = claimedPoints === null ? "" : `, and claims ${number(claimedPoints)}`;
  return (
    <Panel title="Verdict" class="judgement" action={<StopJudging model={model} />}>
      <div role="status">
        <p class={`headline ${isRight ? "" : "wrong"}`}>
          {isRight ? "The entry is right" : "The entry is wrong"}
        </p>
        <p class="verdict">
          The true score is {counted(points, "point")}.
          {!isRight && ` ${name} finds ${number(foundPoints)}${claim}. It has ${listed(counts)}.`}
        </p>
      </div>
      {agreesWithQ && <OtherQ model={model} q={agreesWithQ} />}
      {!isRight && !agreesWithQ && result.builtIn && (
        <Notice tone="note">
          <p>This is by the built-in list. If the entry was made with another, open that too.</p>
        </Notice>
      )}
      <Warnings warnings={outcome.warnings} />
      {!isRight && <Faults model={model} result={result} judgement={outcome} />}
    </Panel>
  );
}

function OtherQ({ model, q }: { model: WordsModel; q: WordsJudgement["agreesWithQ"] }) {
  const [value, text = "QU, even before a U"] = Q_RULES.find(([value]) => value === q) ?? [];
  const accept = () => model.change("Change the Q tile", { q: value });
  return (
    <Notice tone="note" action={<Button onClick={accept}>Judge it that way</Button>}>
      <p>The entry is right under another reading of the Q tile: {text}.</p>
    </Notice>
  );
}

function Faults({ model: { part }, result, judgement }: Props & { judgement: WordsJudgement }) {
  const { faults, faultCount } = judgement;
  const { game: shownGame, chosen, showsOffensive } = part.place.value;
  const [shown, setShown] = useState(FAULTS_AT_A_TIME);
  const mask = maskFor(result, showsOffensive);

  function choose({ game }: Fault, fault: number) {
    const moving = game !== null && game !== shownGame && { ...IN_NEW_GAME, game };
    part.move({ ...moving, chosen: { fault } });
    bringGridIntoView();
  }

  return (
    <ul class="faults" aria-label="Faults">
      {faults.slice(0, shown).map((fault, index) => (
        <li key={index}>
          <button
            type="button"
            aria-current={index === chosen.fault}
            onClick={() => choose(fault, index)}
          >
            <strong>
              {fault.line > 0 && `Line ${number(fault.line)}, `}
              {fault.kind === "total" ? FAULT_NOUNS.total : fault.kind}:
            </strong>{" "}
            {fault.kind === "missing"
              ? fault.cause.replace(fault.word, mask(fault.word))
              : fault.cause}
          </button>
        </li>
      ))}
      {shown < faultCount && (
        <li class="soft">
          And {number(faultCount - Math.min(shown, faults.length))} more.{" "}
          {shown < faults.length && (
            <Button look="quiet" onClick={() => setShown(2 * shown)}>
              List more
            </Button>
          )}
        </li>
      )}
    </ul>
  );
}
