import type { ComponentChildren } from "preact";
import { describeProblem, type Problem } from "../../../api/problem.ts";
import { Button, Notice } from "../controls.tsx";
import { Icon, type IconName } from "../icons.tsx";
import { MAX_LISTED_PROBLEMS } from "../source.ts";
import type { DrawerControl } from "./drawers.ts";

interface ChipProps {
  label: string;
  name: string | undefined;
  detail?: string | undefined;
  drawer: DrawerControl;
}

/** Names an input that is in use, and opens its editor. */
export function SourceChip({ label, name, detail, drawer }: ChipProps) {
  return (
    <button type="button" class="source-chip" aria-expanded={drawer.isOpen} onClick={drawer.toggle}>
      <span class="source-label">{label}</span>
      <strong>{name ?? "None yet"}</strong>
      <span class="source-detail">{detail}</span>
      <Icon name="edit" />
      <span class="unseen">Edit</span>
    </button>
  );
}

export function DrawerButton(props: { icon: IconName; drawer: DrawerControl; children: string }) {
  const { icon, drawer, children } = props;
  return (
    <Button icon={icon} expanded={drawer.isOpen} onClick={drawer.toggle}>
      {children}
    </Button>
  );
}

interface RefusalProps {
  problems: Problem[];
  onEdit(): void;
  /** Other ways out. */
  children?: ComponentChildren;
}

export function RefusalNotice({ problems, onEdit, children }: RefusalProps) {
  const texts = problems.slice(0, MAX_LISTED_PROBLEMS).map(describeProblem);
  const actions = (
    <div class="row">
      <Button onClick={onEdit}>Correct it</Button>
      {children}
    </div>
  );
  return (
    <Notice key={texts[0]} tone="error" action={actions}>
      {texts.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </Notice>
  );
}

/** For an editor that is closing, so that the keyboard goes on from the chip that opened it. */
export function focusOpenChip(): void {
  document.querySelector<HTMLElement>(".source-chip[aria-expanded=true]")?.focus();
}
