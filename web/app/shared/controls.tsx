import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { describeProblem, type Problem } from "../../api/problem.ts";
import { counted } from "./format.ts";
import { Icon, type IconName } from "./icons.tsx";

interface ButtonProps {
  /** Without it, the button submits its form. */
  onClick?(): void;
  icon?: IconName;
  /** The name of a button whose text does not say enough. */
  label?: string;
  look?: "primary" | "quiet" | "bare";
  disabled?: boolean;
  expanded?: boolean;
  children?: ComponentChildren;
}

export function Button({ onClick, icon, label, look, disabled, expanded, children }: ButtonProps) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look ?? ""}`}
      aria-label={label}
      title={label}
      aria-expanded={expanded}
      // Unlike `disabled`, this does not throw the keyboard's focus off the button.
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface FileButtonProps {
  multiple?: boolean;
  /** It opens the camera, and so is only for devices that are held in the hand. */
  takesPhoto?: boolean;
  onPick(files: File[]): void;
  children: ComponentChildren;
}

export function FileButton({ multiple, takesPhoto, onPick, children }: FileButtonProps) {
  return (
    <label class={takesPhoto ? "button hand-held" : "button"}>
      {children}
      <input
        class="unseen"
        type="file"
        {...(takesPhoto && { accept: "image/*", capture: "environment" })}
        multiple={multiple}
        onChange={({ currentTarget: input }) => {
          onPick([...(input.files ?? [])]);
          // Otherwise picking the same file again, once corrected, would be no change.
          input.value = "";
        }}
      />
    </label>
  );
}

const CONFIRMATION_MS = 2000;

export function CopyButton(props: { text(): string; icon: IconName; children: string }) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy() {
    const text = props.text();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // Plain http has no clipboard, and a browser may refuse it anywhere.
      prompt("Copy this:", text);
    }
  }

  return (
    <>
      <Button icon={copied ? "check" : props.icon} onClick={copy}>
        {props.children}
      </Button>
      <span class="unseen" role="status">
        {copied && "Copied"}
      </span>
    </>
  );
}

interface SelectProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, text: string])[];
  onChange(value: Value): void;
}

export function Select<Value>({ label, value, options, onChange }: SelectProps<Value>) {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={options.findIndex(([candidate]) => candidate === value)}
        onChange={({ currentTarget }) => {
          const option = options[currentTarget.selectedIndex];
          if (option) onChange(option[0]);
        }}
      >
        {options.map(([, text], index) => (
          <option key={text} value={index}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface NoticeProps {
  /** An error or a question brings itself into view. */
  tone: "error" | "question" | "note";
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Notice({ tone, action, children }: NoticeProps) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Unless that would scroll away from what is being typed.
    const isEditing = document.activeElement?.matches("textarea");
    if (tone !== "note" && !isEditing) box.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={box} class={`notice ${tone}`} role={tone === "error" ? "alert" : "status"}>
      {tone === "error" && <Icon name="warning" />}
      <div>{children}</div>
      {action}
    </div>
  );
}

/** Marks results that belong to other inputs or options than those on show. */
export function Stale({ when, children }: { when: boolean; children: ComponentChildren }) {
  return (
    <div class={`results ${when ? "stale" : ""}`}>
      {when && <StaleMark />}
      {children}
    </div>
  );
}

export function StaleMark() {
  return (
    <p class="stale-mark" role="status">
      <strong>Out of date.</strong> This is the result for the earlier input.
    </p>
  );
}

/** What the readers skipped or had to guess. A long list starts folded. */
export function Warnings({ warnings }: { warnings: Problem[] }) {
  if (warnings.length === 0) return null;
  const lines = warnings.map(describeProblem).map((text) => <p key={text}>{text}</p>);
  return (
    <Notice tone="note">
      {warnings.length <= 3 ? (
        lines
      ) : (
        <details>
          <summary>{counted(warnings.length, "note")} on how the input was read</summary>
          {lines}
        </details>
      )}
    </Notice>
  );
}

interface PanelProps {
  title: string;
  class?: string;
  /** Stands beside the title. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Panel(props: PanelProps) {
  return (
    <section class={`panel ${props.class ?? ""}`} aria-label={props.title}>
      <div class="row spread">
        <h2>{props.title}</h2>
        {props.action}
      </div>
      {props.children}
    </section>
  );
}

export function Figure({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="figure">
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
