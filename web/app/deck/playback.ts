import { useEffect, useState } from "preact/hooks";
import { isTyping, useListener } from "../shared/hooks.ts";
import { clamp } from "../shared/numbers.ts";

/** Milliseconds a move, and the name of that tempo. */
export const TEMPOS = [
  [2600, "Slow"],
  [1300, "Steady"],
  [500, "Brisk"],
  [100, "Fast"],
  [16, "A blur"],
] as const;

export interface Playback {
  /** How many moves have been made. */
  step: number;
  playing: boolean;
  tempo: number;
  setTempo(milliseconds: number): void;
  /** Also pauses. */
  goTo(step: number): void;
  toggle(): void;
}

/** A position among `length` moves, driven by a clock, the arrow keys and the space bar. */
export function usePlayback(length: number, active: boolean): Playback {
  const [position, setPosition] = useState(0);
  const [running, setRunning] = useState(false);
  const [tempo, setTempo] = useState<number>(TEMPOS[1][0]);
  const step = Math.min(position, length);
  const playing = running && active && step < length;

  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => setPosition((now) => now + 1), tempo);
    return () => clearInterval(timer);
  }, [playing, tempo]);

  function goTo(wanted: number) {
    setRunning(false);
    setPosition(clamp(wanted, 0, length));
  }

  function toggle() {
    setRunning(!playing && length > 0);
    if (!playing) setPosition(step < length ? step + 1 : 0);
  }

  useListener(document, "keydown", (event: KeyboardEvent) => {
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (!active || modified || event.defaultPrevented || isTyping(event)) return;
    const pressable = (event.target as Element).closest("button, summary, input[type=file]");
    if (event.key === "ArrowRight") goTo(step + 1);
    else if (event.key === "ArrowLeft") goTo(step - 1);
    else if (event.key === " " && !pressable) toggle();
    else return;
    event.preventDefault();
  });

  return { step, playing, tempo, setTempo, goTo, toggle };
}
