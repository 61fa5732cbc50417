import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

export function useListener<Kind extends Event>(
  target: EventTarget,
  type: string,
  listener: (event: Kind) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const forward = (event: Event) => latest.current(event as Kind);
    target.addEventListener(type, forward);
    return () => target.removeEventListener(type, forward);
  }, [target, type]);
}

/** Whether a paste or a shortcut is meant for a text field rather than for the page. */
export const isTyping = ({ target }: Event) =>
  target instanceof Element &&
  target.matches("textarea, input:not([type=range], [type=file], [type=checkbox])");

/** The inner size of an element, in pixels. */
export function useSize(ref: RefObject<HTMLElement | null>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [ref]);
  return size;
}

/** A worker's answer to the latest question; until it comes, the answer to the one before. */
export function useAnswer<Value>(
  ask: () => Promise<Value>,
  question: unknown[],
  onFault: (error: unknown, retry: () => void) => void,
): Value | undefined {
  const [answer, setAnswer] = useState<Value>();
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    let wanted = true;
    ask().then(
      (value) => wanted && setAnswer(value),
      (error) => wanted && onFault(error, () => setTries(tries + 1)),
    );
    return () => {
      wanted = false;
    };
  }, [...question, tries]);
  return answer;
}

/** `value`, once it has stopped changing for a moment. */
export function useSettled<Value>(value: Value, milliseconds: number): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return settled;
}
