// A contest entry's results, checked against the search.
import { useState } from "preact/hooks";
import { describeProblem, type Problem } from "../../../api/problem.ts";
import {
  FAULT_NOUNS,
  type Fault,
  type FaultKind,
  type WordsJudgement,
} from "../../../api/words-rulings.ts";
import type { QRule } from "../../../api/words-types.ts";
import { Button, Notice, Panel, Warnings } from "../../shared/controls.tsx";
import { counted, listed, number } from "../../shared/format.ts";
import { useAnswer } from "../../shared/hooks.ts";
import { asProblem } from "../../shared/source.ts";
import { headlineOf, PrintVerdict } from "../../shared/verdict-sheet.tsx";
import { Games } from "../../words/game/games.tsx";
import { maskFor } from "../../words/game/masking.ts";
import { Q_NAMES } from "../../words/inputs/rules.tsx";
import type { Result } from "../../words/job.ts";
import { bringGridIntoView } from "../../words/picture/grid-viewer.tsx";
import type { WordsModel } from "../../words/words-model.ts";
import { IN_NEW_GAME } from "../../words/work.ts";

const MAX_FAULTS = 100_000;
const FAULTS_AT_A_TIME = 200;
const MAX_PRINTED_FAULTS = 1000;

type Outcome = WordsJudgement | Problem;

/** Of the results file in hand, and never of an earlier one or by an earlier search. */
function useJudgement(model: WordsModel, { job }: Result): Outcome | undefined {
  const file = model.item.work.value.resultsFile;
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

function StopJudging({ model: { item } }: { model: WordsModel }) {
  const stop = () =>
    item.change("Stop judging", { resultsFile: undefined }, { chosen: {} }, "contest");
  return <Button onClick={stop}>Stop judging</Button>;
}

interface Props {
  model: WordsModel;
  result: Result;
}

/** The verdict, and the games with its faults marked. */
export function JudgedGames({ model, result }: Props) {
  const outcome = useJudgement(model, result);
  const faults = outcome && "faults" in outcome ? outcome.faults : undefined;
  return (
    <>
      {outcome && <JudgementPanel model={model} result={result} outcome={outcome} />}
      <Games model={model} result={result} hasLines faults={faults} />
    </>
  );
}

function summaryOf(judgement: WordsJudgement, name: string): string {
  const { isRight, points, foundPoints, claimedPoints, faultsByKind } = judgement;
  const truth = `The true score is ${counted(points, "point")}.`;
  if (isRight) return truth;
  const counts = Object.entries(faultsByKind)
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => counted(count, FAULT_NOUNS[kind as FaultKind]));
  const claim = claimedPoints === null ? "" : `, and claims ${number(claimedPoints)}`;
  return `${truth} ${name} finds ${number(foundPoints)}${claim}. It has ${listed(counts)}.`;
}

const headOf = ({ line, kind }: Fault) =>
  `${line > 0 ? `Line ${number(line)}, ` : ""}${kind === "total" ? FAULT_NOUNS.total : kind}:`;

/** A word that the entry lacks comes from the list, which may be a built-in one. */
function causeOf({ model, result }: Props, { kind, cause, word }: Fault): string {
  const mask = maskFor(result, model.item.place.value.showsOffensive);
  return kind === "missing" ? cause.replace(word, mask(word)) : cause;
}

function JudgementPanel({ model, result, outcome }: Props & { outcome: Outcome }) {
  if ("cause" in outcome) {
    return (
      <Notice key={outcome} tone="error" action={<StopJudging model={model} />}>
        <p>{describeProblem(outcome)}</p>
      </Notice>
    );
  }
  const { isRight, agreesWithQ, faults, faultCount } = outcome;
  const entry = model.item.work.value.resultsFile?.name ?? "";
  const summary = summaryOf(outcome, entry);
  const printedFaults = () => [
    ...faults
      .slice(0, MAX_PRINTED_FAULTS)
      .map((fault) => `${headOf(fault)} ${causeOf({ model, result }, fault)}`),
    ...(faultCount > MAX_PRINTED_FAULTS
      ? [`And ${number(faultCount - MAX_PRINTED_FAULTS)} more.`]
      : []),
  ];
  const actions = (
    <div class="row">
      <PrintVerdict
        {...{ entry, isRight, summary }}
        isStale={model.isStale.value}
        faults={printedFaults}
      />
      <StopJudging model={model} />
    </div>
  );
  return (
    <Panel title="Verdict" class="judgement" action={actions}>
      <div role="status">
        <p class={`headline ${isRight ? "" : "wrong"}`}>{headlineOf(isRight)}</p>
        <p class="verdict">{summary}</p>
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

function OtherQ({ model, q }: { model: WordsModel; q: QRule }) {
  const accept = () => model.change("Change the Q tile", { q });
  return (
    <Notice tone="note" action={<Button onClick={accept}>Judge it that way</Button>}>
      <p>The entry is right under another reading of the Q tile: {Q_NAMES[q]}.</p>
    </Notice>
  );
}

function Faults({ judgement, ...props }: Props & { judgement: WordsJudgement }) {
  const { item } = props.model;
  const { faults, faultCount } = judgement;
  const { game: shownGame, chosen } = item.place.value;
  const [shown, setShown] = useState(FAULTS_AT_A_TIME);

  function choose({ game }: Fault, fault: number) {
    const moving = game !== null && game !== shownGame && { ...IN_NEW_GAME, game };
    item.move({ ...moving, chosen: { fault } });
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
            <strong>{headOf(fault)}</strong> {causeOf(props, fault)}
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
