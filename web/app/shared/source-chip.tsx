import { describeProblem } from "../../api/problem.ts";
import { Button, Notice } from "./controls.tsx";
import { Icon } from "./icons.tsx";
import { MAX_LISTED_PROBLEMS, type Refusal } from "./source.ts";

interface ChipProps {
  label: string;
  name: string | undefined;
  detail?: string | undefined;
  editing: boolean;
  onToggle(): void;
}

/** Names an input that is in use, and opens its editor. */
export function SourceChip({ label, name, detail, editing, onToggle }: ChipProps) {
  return (
    <button type="button" class="source-chip" aria-expanded={editing} onClick={onToggle}>
      <span class="source-label">{label}</span>
      <strong>{name ?? "None yet"}</strong>
      <span class="source-detail">{detail}</span>
      <Icon name="edit" />
      <span class="unseen">Edit</span>
    </button>
  );
}

interface RefusalProps {
  refusal: Refusal;
  /** Whether an earlier result is on show. */
  kept: boolean;
  onEdit(): void;
  onDismiss(): void;
}

export function RefusalNotice(props: RefusalProps) {
  const { problems } = props.refusal;
  return (
    <Notice
      tone="error"
      action={
        <div class="row">
          <Button onClick={props.onEdit}>Correct it</Button>
          <Button onClick={props.onDismiss}>Dismiss</Button>
        </div>
      }
    >
      {problems
        .slice(0, MAX_LISTED_PROBLEMS)
        .map(describeProblem)
        .map((text) => (
          <p key={text}>{text}</p>
        ))}
      {props.kept && <p class="soft">The last good result is still shown.</p>}
    </Notice>
  );
}
