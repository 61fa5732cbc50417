import type { Problem } from "../../../api/problem.ts";
import type { Settlement } from "../../../api/words-rulings.ts";
import { counted, sentence } from "../../shared/format.ts";
import { useAnswer, useSettled } from "../../shared/hooks.ts";
import { Icon } from "../../shared/icons.tsx";
import { asProblem, VERBATIM } from "../../shared/source.ts";
import type { Result } from "../job.ts";
import type { WordsModel } from "../words-model.ts";
import { Arrows, type Focus } from "./commentary.tsx";

const TYPING_PAUSE_MS = 250;

type Outcome = Settlement | Problem;

/** The ruling on the word in the box. It is never that on an earlier word, board or list. */
export function useWordCheck(model: WordsModel, result: Result, game: number): Outcome | undefined {
  const { job, summary } = result;
  const typed = summary.rules.rule === "boggle" ? model.item.place.value.checkedWord.trim() : "";
  const word = useSettled(typed, TYPING_PAUSE_MS);
  const answer = useAnswer(
    async () => {
      const outcome = word ? await job.settle(game, word).catch(asProblem) : undefined;
      return { job, game, word, outcome };
    },
    [job, game, word],
    (error) => model.search.reportFault(error, job),
  );
  const isCurrent = answer?.job === job && answer.game === game && answer.word === typed;
  return isCurrent ? answer.outcome : undefined;
}

/** The word's path, for the board to pick out. */
export const tracedBy = (outcome: Outcome | undefined): Focus | undefined =>
  outcome && "hit" in outcome && outcome.hit ? { hit: { ...outcome.hit, ring: 0 } } : undefined;

export function WordCheck({ model, outcome }: { model: WordsModel; outcome: Outcome | undefined }) {
  const { item } = model;
  const isGood = outcome && "verdict" in outcome && outcome.verdict === "good";
  return (
    <form
      class="panel word-check"
      onSubmit={(event) => {
        event.preventDefault();
        // Ready for the next word to be typed over this one.
        event.currentTarget.querySelector("input")?.select();
      }}
    >
      <label class="field">
        <span>Check a word</span>
        <input
          type="search"
          {...VERBATIM}
          value={item.place.value.checkedWord}
          onInput={(event) => {
            item.keep();
            item.move({ checkedWord: event.currentTarget.value, chosen: {} });
          }}
        />
      </label>
      <p role="status" class={`verdict ${isGood ? "proven" : "wrong"}`}>
        {outcome && <Icon name={isGood ? "check" : "close"} />}
        {outcome && ("verdict" in outcome ? <Ruling {...outcome} /> : sentence(outcome.cause))}
      </p>
    </form>
  );
}

function Ruling(settlement: Settlement) {
  const { verdict, word, hit } = settlement;
  if (verdict !== "good" || !hit) return <>{`${word} ${reasonAgainst(settlement)}.`}</>;
  return (
    <>
      {word} is good, for {counted(hit.score, "point")}: from {hit.x}, {hit.y} <Arrows hit={hit} />
    </>
  );
}

function reasonAgainst({ verdict, list, minLength, hit, needsPlainQ }: Settlement): string {
  if (verdict === "too-short") return `is too short: a word needs ${minLength} letters`;
  const plainQ = needsPlainQ ? ". It could be traced if the Q tile were a Q alone" : "";
  if (verdict === "untraceable") return `cannot be traced, though it is in “${list}”${plainQ}`;
  return `is not in “${list}”, ${hit ? "though it can be traced" : "nor on the board"}${plainQ}`;
}
