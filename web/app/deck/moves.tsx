import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Replay } from "../../api/deck-types.ts";
import { number } from "../shared/format.ts";
import { clamp, range } from "../shared/numbers.ts";
import { VirtualList } from "../shared/virtual-list.tsx";
import { MOVES, moveAt } from "./cards.ts";

const GROUP = 10;

interface Position {
  step: number;
  onJump(step: number): void;
}

/** The answer as the contest writes it. Each letter can be clicked. */
export function MoveStrip({ moves, step, onJump }: Position & { moves: string }) {
  const strip = useRef<HTMLDivElement>(null);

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
        aria-label="The answer"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
        tabIndex={0}
        onClick={onClick}
      >
        {range(0, Math.ceil(moves.length / GROUP)).map((group) => {
          const start = group * GROUP;
          const current = clamp(step - 1, start - 1, start + GROUP);
          return <MoveGroup key={start} moves={moves} start={start} current={current} />;
        })}
        <span class="move-count">{moves.length}</span>
      </div>
      <ul class="legend">
        {Object.entries(MOVES).map(([move, { name, meaning }]) => (
          <li key={move}>
            <b class={`move move-${move}`}>{move}</b> {name}: {meaning}
          </li>
        ))}
      </ul>
    </>
  );
}

/** Redrawn only when the current move passes through it, which keeps a long answer smooth. */
function MoveGroup({ moves, start, current }: { moves: string; start: number; current: number }) {
  return useMemo(
    () => (
      <span class="move-group">
        {range(start, Math.min(start + GROUP, moves.length)).map((index) => (
          <span
            key={index}
            class={`move move-${moves[index]} ${index === current ? "current" : ""}`}
            data-step={index + 1}
          >
            {moves[index]}
          </span>
        ))}
      </span>
    ),
    [moves, start, current],
  );
}

export function StepList({ replay, step, onJump }: Position & { replay: Replay }) {
  return (
    <VirtualList
      label="The deck after each move"
      class="steps"
      count={replay.decks.length}
      selected={step}
      onSelect={onJump}
      row={(index) => {
        const move = moveAt(replay.moves, index - 1);
        return (
          <>
            <span class="soft">{move && number(index)}</span>
            <span>{move ? MOVES[move].name : "Start"}</span>
            <code>{replay.decks[index]}</code>
            <span class="soft">{replay.inPlace[index]} in place</span>
          </>
        );
      }}
    />
  );
}
