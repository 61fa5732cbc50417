import { BIG_BOGGLE_SIDE, BOGGLE_SIDE, CONTEST_SIDE } from "../../../api/words-types.ts";
import { Button, Notice } from "../../shared/controls.tsx";
import { listed } from "../../shared/format.ts";
import type { Result } from "../../words/search.ts";
import type { WordsModel } from "../../words/words-model.ts";
import type { Loan } from "../../words/work.ts";

const FIELD_NAMES: Record<Loan["fields"][number], string> = {
  games: "grid",
  words: "word list",
  builtIn: "word list",
  rule: "rule",
  q: "reading of Q",
  minLength: "shortest word",
  accents: "reading of accents",
};

/** Says what is left of a sample or a link, once it has met an input of the user's own. */
export function LoanNotice({ model }: { model: WordsModel }) {
  const { loan, inputs } = model.part.work.value;
  const isOwn = (field: "games" | "words") => inputs[field] && !loan?.fields.includes(field);
  const rules = loan?.fields.filter((field) => field !== "games") ?? [];
  if (!loan || rules.length === 0 || !(isOwn("games") || isOwn("words"))) return null;
  const names = listed(rules.map((field) => FIELD_NAMES[field]));
  return (
    <Notice tone="note" action={<Button onClick={() => model.returnLoan()}>Use the usual</Button>}>
      <p>
        The {names} came with {loan.from}.
      </p>
    </Notice>
  );
}

/** Rules outlast their grids, which suits a run of boards but may surprise anyone else. */
export function CarriedNotice({ model, result }: { model: WordsModel; result: Result }) {
  const { carried = [] } = model.part.work.value;
  const { widths } = result.job.summary.games;
  const isBoard = result.builtIn && widths.length === 1 && (widths[0] ?? 0) <= BIG_BOGGLE_SIDE;
  if (carried.length === 0 || isBoard) return null;
  const usual = Object.fromEntries(carried.map((rule) => [rule, undefined]));
  const reset = () => model.change("Go back to the usual rules", usual);
  return (
    <Notice tone="note" action={<Button onClick={reset}>Use the usual</Button>}>
      <p>You chose the {listed(carried.map((rule) => FIELD_NAMES[rule]))} for earlier grids.</p>
    </Notice>
  );
}

/** The defaults are the contest's, so a grid that is plainly from elsewhere is offered others. */
export function Suggestion({ model, result }: { model: WordsModel; result: Result }) {
  const { inputs, job, builtIn } = result;
  const typeWords = (
    <Button onClick={() => model.part.move({ drawer: "words" })}>Type its words</Button>
  );
  if (builtIn && job.summary.hitCount === 0) {
    return (
      <Notice tone="note" action={typeWords}>
        <p>No word of the built-in list, which is English, is here.</p>
      </Notice>
    );
  }
  if (!builtIn || inputs.builtIn || inputs.rule === "boggle") return null;
  const { widths, heights } = job.summary.games;
  const sides = [widths[0] ?? 0, heights[0] ?? 0];
  if (sides.every((side) => side === BOGGLE_SIDE)) {
    const accept = () => model.change("Use the classic rule", { rule: "boggle", q: undefined });
    return (
      <Notice tone="note" action={<Button onClick={accept}>Use the classic rule</Button>}>
        <p>These are the words in straight lines. On a Boggle board, words may bend.</p>
      </Notice>
    );
  }
  if (sides.every((side) => side <= CONTEST_SIDE)) return null;
  const actions = (
    <div class="row">
      {typeWords}
      <Button onClick={() => model.useBuiltIn("full")}>Use the full list</Button>
    </div>
  );
  return (
    <Notice tone="note" action={actions}>
      <p>These are the built-in words of up to five letters. This grid has room for longer ones.</p>
    </Notice>
  );
}
