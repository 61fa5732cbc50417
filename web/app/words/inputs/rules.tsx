import { Select } from "../../shared/controls.tsx";
import { range } from "../../shared/numbers.ts";
import type { WordsModel } from "../words-model.ts";

const RULES = [
  ["lines", "Straight lines"],
  ["boggle", "Classic paths"],
] as const;

export const Q_RULES = [
  ["either", "Q or QU"],
  ["qu", "QU"],
  ["plain", "Only Q"],
] as const;

const LONGEST_MINIMUM = 8;

export function Rules({ model }: { model: WordsModel }) {
  const { rule = "lines", q, minLength } = model.inputs.value;
  const isClassic = rule === "boggle";
  const usualQ = isClassic ? "qu" : model.summary.value?.reading.q === "plain" ? "plain" : "either";
  const usualMinimum = isClassic ? 3 : 1;
  const minimums = [...new Set([...range(1, LONGEST_MINIMUM + 1), minLength ?? 1])];
  return (
    <div class="row rules">
      <Select
        label="Rule"
        value={rule}
        options={RULES}
        onChange={(rule) => model.change("Change the rule", { rule, q: undefined })}
      />
      <Select
        label="Q tile"
        value={q ?? usualQ}
        options={Q_RULES}
        // The classic rule's own Q is QU even before a U, which asking for QU would undo.
        onChange={(q) =>
          model.change("Change the Q tile", { q: isClassic && q === "qu" ? undefined : q })
        }
      />
      <Select
        label="Shortest"
        value={minLength ?? usualMinimum}
        options={minimums.map((letters) => [letters, String(letters)] as const)}
        onChange={(letters) =>
          model.change("Change the shortest word", {
            minLength: letters === usualMinimum ? undefined : letters,
          })
        }
      />
    </div>
  );
}
