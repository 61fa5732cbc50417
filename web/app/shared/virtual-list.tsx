import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "./hooks.ts";
import { clamp, range } from "./numbers.ts";

const ROW_HEIGHT = 32;
const SPARE_ROWS = 4;
/** Browsers cannot lay out much more, so a taller list scrolls faster than its scroll bar. */
const MAX_HEIGHT = 8_000_000;

interface Props {
  label: string;
  class: string;
  count: number;
  /** -1 for none. */
  selected: number;
  onSelect(index: number): void;
  /** Told of the row under the pointer, or of -1. */
  onPoint?(index: number): void;
  row(index: number): ComponentChildren;
}

/** A list box of any length, which draws only the rows in view. */
export function VirtualList({ label, count, selected, onSelect, onPoint, row, ...props }: Props) {
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const { height } = useSize(box);
  const [scrolled, setScrolled] = useState(0);

  const fullHeight = count * ROW_HEIGHT;
  const gearing = fullHeight > MAX_HEIGHT ? (fullHeight - height) / (MAX_HEIGHT - height) : 1;
  const top = clamp(scrolled * gearing, 0, fullHeight - height);
  const first = Math.max(0, Math.floor(top / ROW_HEIGHT) - SPARE_ROWS);
  const end = Math.min(count, Math.ceil((top + height) / ROW_HEIGHT) + SPARE_ROWS);

  useLayoutEffect(() => {
    if (selected < 0 || !box.current || height === 0) return;
    const rowTop = selected * ROW_HEIGHT;
    box.current.scrollTop = clamp(top, rowTop + ROW_HEIGHT - height, rowTop) / gearing;
    setScrolled(box.current.scrollTop);
  }, [selected, height]);

  function onKeyDown(event: KeyboardEvent) {
    const page = Math.floor(height / ROW_HEIGHT);
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page };
    const step = { ...steps, End: count, Home: -count }[event.key];
    if (step === undefined || count === 0) return;
    event.preventDefault();
    onSelect(clamp(selected + step, 0, count - 1));
  }

  return (
    <div
      ref={box}
      class={`virtual-list ${props.class}`}
      style={{ "--row-height": `${ROW_HEIGHT}px` }}
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={selected >= first && selected < end ? `${id}-${selected}` : undefined}
      onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
      onKeyDown={onKeyDown}
      onPointerLeave={() => onPoint?.(-1)}
    >
      <div style={{ height: `${Math.min(fullHeight, MAX_HEIGHT)}px` }}>
        {range(first, end).map((index) => (
          // biome-ignore lint/a11y: the list box holds the focus and takes the keys.
          <div
            key={index}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === selected}
            aria-posinset={index + 1}
            aria-setsize={count}
            style={{ top: `${index * ROW_HEIGHT - top + top / gearing}px` }}
            onClick={() => onSelect(index)}
            onPointerMove={(event) => event.pointerType !== "touch" && onPoint?.(index)}
          >
            {row(index)}
          </div>
        ))}
      </div>
    </div>
  );
}
