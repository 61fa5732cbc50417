// Each menu shows the rule that C used, so the page holds no default.
import { Select } from "../../shared/controls.tsx";
import { range } from "../../shared/numbers.ts";
import type { PuzzleKind } from "../job.ts";
import type { WordsModel } from "../words-model.ts";

const PUZZLE_KINDS = [
  ["word-search", "A word search"],
  ["board", "A board, where words bend"],
  ["contest", "The contest’s games"],
] as const;

export const Q_RULES = [
  ["either", "Q or QU"],
  ["qu", "QU"],
  ["plain", "Only Q"],
] as const;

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
      options={PUZZLE_KINDS}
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
      value={q === "always-qu" ? "qu" : q}
      options={Q_RULES}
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
