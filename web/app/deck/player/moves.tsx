import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Play, Step } from "../../../api/deck-types.ts";
import { number } from "../../shared/format.ts";
import { useSize } from "../../shared/hooks.ts";
import { clamp, range } from "../../shared/numbers.ts";
import { VirtualList } from "../../shared/virtual-list.tsx";
import { movesUsed, titleOf } from "./move-names.ts";

const GROUP = 10;

interface Props {
  play: Play;
  step: number;
  onJump(step: number): void;
}

/** The moves as they are written. Each can be clicked. */
export function MoveStrip({
  play,
  step,
  onJump,
  label,
  showsCount,
}: Props & { label: string; showsCount: boolean }) {
  const strip = useRef<HTMLDivElement>(null);
  const used = useMemo(() => movesUsed(play.steps.map(({ move }) => move)), [play]);

  useLayoutEffect(() => {
    const box = strip.current;
    const letter = box?.querySelector<HTMLElement>(".current");
    if (box) box.scrollTop = letter ? letter.offsetTop - box.clientHeight / 2 : 0;
  }, [step]);

  function onClick({ target }: MouseEvent) {
    const { step } = (target as HTMLElement).dataset;
    if (step) onJump(Number(step));
  }

  return (
    <>
      {/* biome-ignore lint/a11y: a stop for each move would trap the keyboard; the list below has the same jumps. */}
      <div
        ref={strip}
        class="move-strip"
        role="group"
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
        tabIndex={0}
        onClick={onClick}
      >
        {range(0, Math.ceil(play.count / GROUP)).map((group) => {
          const first = group * GROUP + 1;
          return (
            <MoveGroup
              key={first}
              steps={play.steps}
              first={first}
              current={clamp(step, first - 1, first + GROUP)}
            />
          );
        })}
        {showsCount && <span class="move-count">{play.count}</span>}
      </div>
      <ul class="legend">
        {used.map(([letter, { name, meaning }]) => (
          <li key={letter}>
            <b class={`move move-${letter}`}>{letter}</b> {name}: {meaning}
          </li>
        ))}
      </ul>
    </>
  );
}

/** Redrawn only when the current move passes through it, which keeps a long answer smooth. */
function MoveGroup({ steps, first, current }: { steps: Step[]; first: number; current: number }) {
  return useMemo(
    () => (
      <span class="move-group">
        {range(first, Math.min(first + GROUP, steps.length)).map((step) => {
          const text = steps[step]?.move?.text ?? "";
          return (
            <span
              key={step}
              class={`move move-${text[0]} ${step === current ? "current" : ""}`}
              data-step={step}
            >
              {text}
            </span>
          );
        })}
      </span>
    ),
    [steps, first, current],
  );
}

// In pixels, to match .steps in the style sheet.
const LINE_HEIGHT = 18;
const CHARACTER_WIDTH = 8;
const ROW_PADDING = 14;
const MARGINS_WIDTH = 36;
const LABELS_WIDTH = 250;

/** An order stands beside its labels if there is room, and otherwise wraps under them. */
function fitRows({ deck }: Play, width: number): { isStacked: boolean; rowHeight: number } {
  const columns = (room: number) => Math.max(1, Math.floor(room / CHARACTER_WIDTH));
  if (deck.length <= columns(width - MARGINS_WIDTH - LABELS_WIDTH) || width === 0) {
    return { isStacked: false, rowHeight: LINE_HEIGHT + ROW_PADDING };
  }
  // A line ends between cards, so it may fall short by a name.
  const lines = Math.ceil(deck.length / Math.max(1, columns(width - MARGINS_WIDTH) - 2));
  return { isStacked: true, rowHeight: (lines + 1) * LINE_HEIGHT + ROW_PADDING };
}

export function StepList({ play, step, onJump }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const { isStacked, rowHeight } = fitRows(play, useSize(box).width);
  return (
    <div ref={box}>
      <VirtualList
        label="The deck after each move"
        class={`steps ${isStacked ? "stacked" : ""}`}
        count={play.steps.length}
        rowHeight={rowHeight}
        selected={step}
        onSelect={onJump}
        row={(index) => {
          const { move, deck, inPlace } = play.steps[index] as Step;
          return (
            <>
              <span class="soft">{move && number(index)}</span>
              <span>{move ? titleOf(move) : "Start"}</span>
              <code>{deck}</code>
              <span class="soft">{play.goalCards > 0 && `${inPlace} in place`}</span>
            </>
          );
        }}
      />
    </div>
  );
}
