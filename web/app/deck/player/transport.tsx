import { Button, Select } from "../../shared/controls.tsx";
import type { Course } from "./course.ts";
import { type Playback, TEMPOS } from "./playback.ts";

interface Props {
  course: Course;
  playback: Playback;
  tempo: number;
  onTempo(milliseconds: number): void;
}

/** Drawn even with no moves to play, so that nothing below it shifts when the first arrives. */
export function Transport({ course: { step, play }, playback, tempo, onTempo }: Props) {
  const { playing, goTo, toggle } = playback;
  const atStart = step === 0;
  const atEnd = step === play.count;
  return (
    <div class="transport">
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={`${step} of ${play.count}`}
        max={play.count}
        value={step}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <div class="row">
        <Button icon="first" label="To the start" disabled={atStart} onClick={() => goTo(0)} />
        <Button
          icon="previous"
          label="Step back"
          disabled={atStart}
          onClick={() => goTo(step - 1)}
        />
        <Button
          look="primary"
          icon={playing ? "pause" : "play"}
          disabled={play.count === 0}
          onClick={toggle}
        >
          <span class="wide-only">{playing ? "Pause" : "Play"}</span>
        </Button>
        <Button icon="next" label="Step on" disabled={atEnd} onClick={() => goTo(step + 1)} />
        <Button icon="last" label="To the end" disabled={atEnd} onClick={() => goTo(play.count)} />
      </div>
      <Select label="Tempo" value={tempo} options={TEMPOS} onChange={onTempo} />
    </div>
  );
}
