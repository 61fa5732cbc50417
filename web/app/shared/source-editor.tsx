import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { InputFile } from "../../api/input-types.ts";
import type { Problem } from "../../api/problem.ts";
import { Button } from "./controls.tsx";
import { sentence } from "./format.ts";
import { Icon } from "./icons.tsx";
import { range } from "./numbers.ts";
import type { Runtime } from "./runtime.ts";
import { asProblem, MAX_LISTED_PROBLEMS, textFile } from "./source.ts";

/** Past this, a text box makes the page stutter. */
const MAX_EDITABLE_BYTES = 300_000;
const TYPING_PAUSE_MS = 500;
const LINE_HEIGHT = 24;
const VISIBLE_LINES = 7;
const EDITED = " (edited)";

interface EditorProps {
  runtime: Runtime;
  label: string;
  hint: string;
  placeholder: string;
  /** The latest input, whether it was accepted or not. */
  file: InputFile | undefined;
  /** What to call text that is typed from nothing. */
  typedName: string;
  problems: Problem[];
  onChange(file: InputFile): void;
  onClose(): void;
  children?: ComponentChildren;
}

/** Edits an input in place. The text is handed on at each pause in the typing. */
export function SourceEditor(props: EditorProps) {
  const { runtime, file, problems } = props;
  const [text, setText] = useState("");
  const [scroll, setScroll] = useState({ left: 0, top: 0 });
  const box = useRef<HTMLTextAreaElement>(null);
  const typed = useRef(new WeakSet<InputFile>());
  const unsent = useRef<{ timer: number; send(): void } | null>(null);
  const hadFile = useRef(Boolean(file));
  const tooLarge = file && !typed.current.has(file) && file.bytes.length > MAX_EDITABLE_BYTES;

  useEffect(() => {
    if (file && typed.current.has(file)) return;
    // An empty editor has done its job once a file comes by other means.
    if (file && !hadFile.current) return props.onClose();
    clearTimeout(unsent.current?.timer);
    unsent.current = null;
    if (!file || tooLarge) return setText("");
    runtime.attempt(async () => {
      const decoded = await decode(runtime, file);
      if (!unsent.current) setText(decoded);
    });
  }, [file]);

  useEffect(() => {
    box.current?.focus();
    return () => unsent.current?.send();
  }, []);

  function onInput(value: string) {
    const fromNothing = !file || tooLarge || file.name === props.typedName;
    const name = fromNothing ? props.typedName : file.name.replace(EDITED, "") + EDITED;
    function send() {
      clearTimeout(unsent.current?.timer);
      unsent.current = null;
      if (value.trim() === "") return;
      const edited = textFile(name, value);
      typed.current.add(edited);
      hadFile.current = true;
      props.onChange(edited);
    }
    setText(value);
    clearTimeout(unsent.current?.timer);
    unsent.current = { timer: window.setTimeout(send, TYPING_PAUSE_MS), send };
  }

  const lines = useMemo(() => text.split("\n").length, [text]);

  function close() {
    document.querySelector<HTMLElement>(".source-chip[aria-expanded=true]")?.focus();
    props.onClose();
  }

  function goTo({ line, column }: Problem) {
    const before = text.split("\n", line - 1).reduce((length, row) => length + row.length + 1, 0);
    const caret = before + Math.max(0, column - 1);
    box.current?.focus();
    box.current?.setSelectionRange(caret, caret + Math.sign(column));
    box.current?.scrollTo({ top: (line - 3) * LINE_HEIGHT });
  }

  // A file that arrives with a mistake opens at the mistake.
  const arrivedWith = file && !typed.current.has(file) && !unsent.current && problems[0];
  useEffect(() => {
    if (arrivedWith && arrivedWith.line > 0 && text) goTo(arrivedWith);
  }, [arrivedWith, text]);

  return (
    <section class="panel editor" aria-label={`Edit ${props.label.toLowerCase()}`}>
      <div class="row spread">
        <p class="soft">
          {tooLarge ? `${file.name} is too large to edit here. Typing replaces it.` : props.hint}
        </p>
        <div class="row">
          {props.children}
          <Button onClick={close}>Done</Button>
        </div>
      </div>
      <div class="editor-box" style={{ "--line-height": `${LINE_HEIGHT}px` }}>
        <Margin scroll={scroll} lines={lines} problems={tooLarge ? [] : problems} />
        <textarea
          ref={box}
          aria-label={props.label}
          aria-invalid={problems.length > 0}
          placeholder={props.placeholder}
          rows={VISIBLE_LINES}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          value={text}
          onKeyDown={(event) => event.key === "Escape" && close()}
          onInput={(event) => onInput(event.currentTarget.value)}
          onScroll={({ currentTarget: { scrollLeft: left, scrollTop: top } }) =>
            setScroll({ left, top })
          }
        />
      </div>
      <div class="editor-problems" aria-live="polite">
        {problems.slice(0, MAX_LISTED_PROBLEMS).map((problem) => (
          <button key={problem.line} type="button" onClick={() => goTo(problem)}>
            <Icon name="warning" />
            {problem.line > 0 ? `Line ${problem.line}: ${problem.cause}.` : sentence(problem.cause)}
          </button>
        ))}
      </div>
    </section>
  );
}

/** Behind the text: line numbers, and a mark at each problem. */
function Margin(props: {
  scroll: { left: number; top: number };
  lines: number;
  problems: Problem[];
}) {
  const { scroll, lines, problems } = props;
  const first = Math.floor(scroll.top / LINE_HEIGHT) + 1;
  return (
    <div class="editor-margin" aria-hidden="true">
      {range(first, Math.min(first + VISIBLE_LINES, lines) + 1).map((line) => {
        const problem = problems.find((candidate) => candidate.line === line);
        const top = `${(line - 1) * LINE_HEIGHT - scroll.top}px`;
        return (
          <div key={line} class={problem && "wrong"} style={{ top }}>
            <span class="line-number">{line}</span>
            {problem && problem.column > 0 && (
              <mark style={{ translate: `calc(${problem.column - 1}ch - ${scroll.left}px)` }} />
            )}
          </div>
        );
      })}
    </div>
  );
}

/** Bytes that are not text leave the editor empty; the refusal has already said why. */
async function decode(runtime: Runtime, file: InputFile): Promise<string> {
  const text = await runtime
    .use("inputTools", (tools) => tools.call("decode", file))
    .catch(asProblem);
  return typeof text === "string" ? text.replace(/\r\n?/g, "\n") : "";
}
