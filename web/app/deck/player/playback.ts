import { useEffect, useRef, useState } from "preact/hooks";
import { isTyping, useListener } from "../../shared/hooks.ts";
import { clamp } from "../../shared/numbers.ts";
import type { Course } from "./course.ts";

/** Milliseconds a move, and the name of that tempo. */
export const TEMPOS = [
  [2600, "Slow"],
  [1300, "Steady"],
  [500, "Brisk"],
  [100, "Fast"],
  [16, "A blur"],
] as const;

export interface Playback {
  playing: boolean;
  /** Also pauses. */
  goTo(step: number): void;
  toggle(): void;
}

/** Moves along a course by a clock, the arrow keys and the space bar. */
export function usePlayback(course: Course, tempo: number): Playback {
  const { play, step } = course;
  // Playing belongs to one sequence, so it ends when another takes over.
  const [running, setRunning] = useState<Course["play"]>();
  const playing = running === play && step < play.count;
  // Keys and ticks can come faster than the page is drawn.
  const now = useRef({ course, step });
  now.current = { course, step };

  function move(wanted: number) {
    const { course } = now.current;
    now.current.step = clamp(wanted, 0, course.play.count);
    course.goTo(now.current.step);
  }

  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => move(now.current.step + 1), tempo);
    return () => clearInterval(timer);
  }, [playing, tempo]);

  function goTo(wanted: number) {
    setRunning(undefined);
    move(wanted);
  }

  function toggle() {
    setRunning(playing ? undefined : play);
    if (!playing) move(step < play.count ? step + 1 : 0);
  }

  useListener(document, "keydown", (event: KeyboardEvent) => {
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    const target = event.target as Element;
    if (modified || event.defaultPrevented || isTyping(event) || target.matches("select")) return;
    const pressable = target.closest("button, summary, input:not([type=range])");
    if (event.key === "ArrowRight") goTo(now.current.step + 1);
    else if (event.key === "ArrowLeft") goTo(now.current.step - 1);
    else if (event.key === " " && !pressable) toggle();
    else return;
    event.preventDefault();
  });

  return { playing, goTo, toggle };
}
