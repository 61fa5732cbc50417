import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { InputFile } from "../../../api/input-types.ts";
import type { Runtime } from "../runtime.ts";
import { asProblem, editedFile, textFile } from "../source.ts";
import { type Excerpt, excerptAround, NO_TEXT, wholeOf } from "./excerpt.ts";

const TYPING_PAUSE_MS = 500;

/**
 * After each of these the page may save, replace or lose the work, so they are caught first. Losing
 * the focus is not one: the page would shift under a button between its press and its release.
 */
const LEAVING = [
  "beforeunload",
  "pagehide",
  "popstate",
  "visibilitychange",
  "click",
  "drop",
  "paste",
  "input",
  "keydown",
];

const isMoreTyping = ({ type, target }: Event) =>
  target instanceof HTMLTextAreaElement && (type === "input" || type === "keydown");

interface Draft {
  excerpt: Excerpt;
  /** Whether the text is the file's as it arrived, with nothing typed since. */
  isFresh: boolean;
  /** The file's text has yet to arrive, and typing now would replace all of it. */
  isLoading: boolean;
  type(text: string): void;
  /** Hands on what has been typed, without waiting for a pause. */
  send(): void;
  showLine(line: number): void;
}

/** A file's text while it is edited. What is typed is handed on at each pause, and on leaving. */
export function useDraft(
  runtime: Runtime,
  file: InputFile | undefined,
  typedName: string,
  onChange: (file: InputFile | undefined) => void,
): Draft {
  const [state, setState] = useState({ excerpt: NO_TEXT, isFresh: false });
  const [isLoading, setLoading] = useState(file !== undefined);
  const sent = useRef<InputFile | undefined | null>(null);
  const unsent = useRef<{ timer: number; send(): void } | null>(null);

  function forgetUnsent() {
    clearTimeout(unsent.current?.timer);
    unsent.current = null;
  }

  useEffect(() => {
    if (file === sent.current) return;
    const isFirst = sent.current === null;
    sent.current = file;
    if (isFirst && !file) return;
    forgetUnsent();
    runtime.attempt(async () => {
      const excerpt = excerptAround(file ? await decode(runtime, file) : "", 1);
      if (sent.current !== file) return;
      if (!unsent.current) setState({ excerpt, isFresh: true });
      setLoading(false);
    });
  }, [file]);

  useLayoutEffect(() => {
    const send = (event?: Event) => (event && isMoreTyping(event)) || unsent.current?.send();
    for (const type of LEAVING) addEventListener(type, send, true);
    return () => {
      for (const type of LEAVING) removeEventListener(type, send, true);
      send();
    };
  }, []);

  function type(text: string) {
    const excerpt = { ...state.excerpt, text };
    function send() {
      forgetUnsent();
      const whole = wholeOf(excerpt);
      const isOwn = !file || file.name === typedName;
      const typed = isOwn ? textFile(typedName, whole) : editedFile(file, whole);
      sent.current = /\S/.test(whole) ? typed : undefined;
      onChange(sent.current);
    }
    forgetUnsent();
    unsent.current = { timer: window.setTimeout(send, TYPING_PAUSE_MS), send };
    setState({ excerpt, isFresh: false });
  }

  const showLine = (line: number) =>
    setState((now) => ({ excerpt: excerptAround(wholeOf(now.excerpt), line), isFresh: false }));

  return { ...state, isLoading, type, send: () => unsent.current?.send(), showLine };
}

/** Bytes that are not text leave the editor empty; the refusal has already said why. */
async function decode(runtime: Runtime, file: InputFile): Promise<string> {
  const text = await runtime
    .use("inputTools", (tools) => tools.call("decode", file))
    .catch(asProblem);
  return typeof text === "string" ? text.replace(/\r\n?/g, "\n") : "";
}
