import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { FileKind, InputFile } from "../../../api/input-types.ts";
import type { Problem } from "../../../api/problem.ts";
import { readFile } from "../../intake/candidates.ts";
import type { Item } from "../../items/item.ts";
import type { Shell } from "../../kinds/kind.ts";
import { Button, FileButton } from "../controls.tsx";
import { FileKindChoice } from "../file-kinds.tsx";
import { number, sentence } from "../format.ts";
import { Icon } from "../icons.tsx";
import { isUndecodable, MAX_LISTED_PROBLEMS, VERBATIM, vouchedFor } from "../source.ts";
import { useDraft } from "./draft.ts";
import { LINE_HEIGHT, MAX_ROWS, Margin } from "./editor-margin.tsx";
import { EncodingPreviews } from "./encodings.tsx";
import { findLine } from "./excerpt.ts";
import { focusOpenChip } from "./source-chip.tsx";

const MIN_ROWS = 7;

interface Spot {
  line: number;
  /** 0 for the line as a whole. */
  column: number;
}

interface EditorProps {
  model: { shell: Shell; item: Item };
  /** What the text is taken for. */
  kind: FileKind;
  label: string;
  hint: string;
  placeholder: string;
  /** The latest input, whether it was accepted or not. */
  file: InputFile | undefined;
  /** What to call text that is typed from nothing. */
  typedName: string;
  problems: Problem[];
  /** Where to open, if not at the first problem. */
  line?: number | undefined;
  /** Must store the file before it returns, as the page may be closing. */
  onChange(file: InputFile | undefined): void;
  onClose(): void;
  children?: ComponentChildren;
}

/** Edits an input in place: the whole of a small one, and a stretch at a time of a large one. */
export function SourceEditor(props: EditorProps) {
  const { model, file, problems, onChange } = props;
  const draft = useDraft(model.shell.runtime, file, props.typedName, onChange);
  const { text, firstLine, before, after } = draft.excerpt;
  const [scroll, setScroll] = useState({ left: 0, top: 0 });
  const [spot, setSpot] = useState<Spot>();
  const box = useRef<HTMLTextAreaElement>(null);
  const lines = useMemo(() => findLine(text, Infinity).line, [text]);
  const rows = Math.min(MAX_ROWS, Math.max(MIN_ROWS, lines));

  function goTo({ line, column }: Spot) {
    draft.showLine(line);
    setSpot({ line, column });
  }

  function close() {
    focusOpenChip();
    props.onClose();
  }

  /** Typing over a selection loses text, so it is a step of its own. */
  function beforeInput({ currentTarget }: Event) {
    const { selectionStart, selectionEnd } = currentTarget as HTMLTextAreaElement;
    model.item.keep();
    if (selectionStart === selectionEnd) return;
    draft.send();
    model.item.endRun();
  }

  useLayoutEffect(() => box.current?.focus(), []);

  // A file that arrives with a mistake opens at the mistake, before the user can move the caret.
  const opening = props.line ? { line: props.line, column: 0 } : problems[0];
  useLayoutEffect(() => {
    if (draft.isFresh && opening?.line) goTo(opening);
  }, [draft.isFresh, opening?.line]);
  useEffect(() => {
    if (props.line && text) goTo({ line: props.line, column: 0 });
  }, [props.line]);

  useLayoutEffect(() => {
    if (!spot) return;
    const { line, start } = findLine(text, spot.line - firstLine + 1);
    const caret = start + Math.max(0, spot.column - 1);
    box.current?.focus();
    box.current?.setSelectionRange(caret, caret + Math.sign(spot.column));
    box.current?.scrollTo({ top: (line - 3) * LINE_HEIGHT });
  }, [spot]);

  return (
    <section class="panel editor" aria-label={`Edit ${props.label.toLowerCase()}`}>
      <div class="row spread">
        <p class="soft">{props.hint}</p>
        <div class="row">
          {props.children}
          <Button onClick={close}>Done</Button>
        </div>
      </div>
      <div class="editor-box" style={{ "--line-height": `${LINE_HEIGHT}px` }}>
        <Margin scroll={scroll} first={firstLine} lines={lines} problems={problems} />
        <textarea
          ref={box}
          aria-label={props.label}
          aria-invalid={problems.length > 0}
          placeholder={props.placeholder}
          rows={rows}
          wrap="off"
          {...VERBATIM}
          readOnly={draft.isLoading}
          value={text}
          onKeyDown={(event) => event.key === "Escape" && close()}
          onBeforeInput={beforeInput}
          onInput={(event) => draft.type(event.currentTarget.value)}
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
      {(before || after) && <Stretch first={firstLine} lines={lines} onGo={goTo} />}
      <FileOptions {...props} />
    </section>
  );
}

/** Another file in its place, or another way to take this one. */
function FileOptions({ model: { shell, item }, kind, file, problems, onChange }: EditorProps) {
  const [isChoosing, setChoosing] = useState(false);
  function replace(other: InputFile | undefined) {
    item.endRun();
    onChange(other);
    item.endRun();
  }

  async function onPick([picked]: File[]) {
    const read = picked && (await readFile(picked));
    if (typeof read === "string") shell.complain(read);
    else if (read) replace(read);
  }

  function takeAs(other: FileKind) {
    replace(undefined);
    if (file) shell.take([{ file: vouchedFor(file, other), kind: other }]);
  }

  const decode = (encoding: string) => file && replace({ ...file, encoding });
  return (
    <>
      {file && (isChoosing || problems.some(isUndecodable)) && (
        <EncodingPreviews runtime={shell.runtime} file={file} onChoose={decode} />
      )}
      <div class="row file-options">
        <FileButton onPick={onPick}>{file ? "Replace with a file" : "Choose a file"}</FileButton>
        {file && <FileKindChoice label="Use as" value={kind} onChange={takeAs} />}
        {file?.encoding && (
          <Button expanded={isChoosing} onClick={() => setChoosing(!isChoosing)}>
            Encoding: {file.encoding}
          </Button>
        )}
      </div>
    </>
  );
}

function Stretch({ first, lines, onGo }: { first: number; lines: number; onGo(spot: Spot): void }) {
  return (
    <div class="row spread">
      <p class="soft">
        Lines {number(first)} to {number(first + lines - 1)} of a long file. The rest is kept.
      </p>
      <label class="field">
        <span>Go to line</span>
        <input
          type="number"
          min={1}
          onChange={({ currentTarget: { valueAsNumber: line } }) =>
            // Later, or the Enter that chose the line would be typed on it.
            line >= 1 && setTimeout(() => onGo({ line, column: 0 }))
          }
        />
      </label>
    </div>
  );
}
