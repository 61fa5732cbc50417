import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Problem } from "../../../api/problem.ts";
import { sentence } from "../../shared/format.ts";
import { Icon } from "../../shared/icons.tsx";
import { VERBATIM } from "../../shared/source.ts";

interface Props {
  label: string;
  placeholder: string;
  value: string;
  problem: Pick<Problem, "cause"> | undefined;
  onInput(value: string): void;
  /** A hint, shown under the field. */
  children?: ComponentChildren;
}

/** One line of text, which wraps and grows so that all of it shows. */
export function TextField({ label, placeholder, value, problem, onInput, children }: Props) {
  const id = useId();
  return (
    <div class="text-field">
      <label for={id}>{label}</label>
      <div class="growing" data-text={value || placeholder}>
        <textarea
          id={id}
          rows={1}
          aria-invalid={Boolean(problem)}
          aria-describedby={`${id}-notes`}
          placeholder={placeholder}
          {...VERBATIM}
          value={value}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
          onInput={(event) => onInput(event.currentTarget.value.replaceAll("\n", " "))}
        />
      </div>
      <div id={`${id}-notes`} class="notes">
        <p class="wrong" aria-live="polite">
          {problem && <Icon name="warning" />}
          {problem && sentence(problem.cause)}
        </p>
        {children && <p class="soft">{children}</p>}
      </div>
    </div>
  );
}
