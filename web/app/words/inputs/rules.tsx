// Each menu shows the rule that C used, so the page holds no default.

import { PUZZLE_KINDS, type PuzzleKind, Q_RULES, type QRule } from "../../../api/words-types.ts";
import { Select } from "../../shared/controls.tsx";
import { range } from "../../shared/numbers.ts";
import type { WordsModel } from "../words-model.ts";

const KIND_NAMES: Record<PuzzleKind, string> = {
  contest: "The contest’s games",
  "word-search": "A word search",
  board: "A board, where words bend",
};

export const Q_NAMES: Record<QRule, string> = {
  either: "Q or QU",
  qu: "QU, unless a U is next",
  "always-qu": "Always QU",
  plain: "Only Q",
  "as-written": "As it is written",
};

const LONGEST_MINIMUM = 8;

interface Props {
  model: WordsModel;
}

const rulesOf = ({ search }: WordsModel) => search.result.value?.summary.rules;

/** The kind gives every default, so the rules that were chosen for another go. */
export function changeKind(model: WordsModel, kind: PuzzleKind, label = "Change the kind"): void {
  model.change(label, { kind, q: undefined, minLength: undefined });
}

export function KindChoice({ model }: Props) {
  const kind = model.inputs.value.kind ?? rulesOf(model)?.kind;
  if (!kind) return null;
  return (
    <Select
      label="Solve as"
      value={kind}
      options={PUZZLE_KINDS.map((kind) => [kind, KIND_NAMES[kind]])}
      onChange={(kind) => changeKind(model, kind)}
    />
  );
}

export function QChoice({ model }: Props) {
  const q = model.inputs.value.q ?? rulesOf(model)?.q;
  if (!q) return null;
  return (
    <Select
      label="Q tile"
      value={q}
      options={Q_RULES.map((q) => [q, Q_NAMES[q]])}
      onChange={(q) => model.change("Change the Q tile", { q })}
    />
  );
}

export function ShortestChoice({ model }: Props) {
  const least = model.inputs.value.minLength ?? rulesOf(model)?.minLength;
  if (!least) return null;
  const lengths = [...new Set([...range(1, LONGEST_MINIMUM + 1), least])];
  return (
    <Select
      label="Shortest"
      value={least}
      options={lengths.map((letters) => [letters, String(letters)] as const)}
      onChange={(minLength) => model.change("Change the shortest word", { minLength })}
    />
  );
}
