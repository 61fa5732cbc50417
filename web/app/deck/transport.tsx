import { Button, Select } from "../shared/controls.tsx";
import { MOVES, type Move } from "./cards.ts";
import { type Playback, TEMPOS } from "./playback.ts";

export function Transport({ playback, length }: { playback: Playback; length: number }) {
  const { step, playing, goTo } = playback;
  const atStart = step === 0;
  const atEnd = step === length;
  return (
    <div class="transport">
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={`${step} of ${length}`}
        max={length}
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
        <Button look="primary" icon={playing ? "pause" : "play"} onClick={playback.toggle}>
          <span class="wide-only">{playing ? "Pause" : "Play"}</span>
        </Button>
        <Button icon="next" label="Step on" disabled={atEnd} onClick={() => goTo(step + 1)} />
        <Button icon="last" label="To the end" disabled={atEnd} onClick={() => goTo(length)} />
      </div>
      <Select label="Tempo" value={playback.tempo} options={TEMPOS} onChange={playback.setTempo} />
    </div>
  );
}

interface HandProps {
  /** The moves made by hand so far, or null before the first. */
  moves: string | null;
  onMove(move: Move): void;
  onUndo(): void;
  onSolve(): void;
  onLeave(): void;
}

export function HandControls({ moves, onMove, onUndo, onSolve, onLeave }: HandProps) {
  return (
    <fieldset class="hand row">
      <legend>Try it yourself</legend>
      {Object.entries(MOVES).map(([move, { name, icon }]) => (
        <Button key={move} icon={icon} onClick={() => onMove(move as Move)}>
          {name}
        </Button>
      ))}
      <Button icon="undo" label="Undo" disabled={!moves} onClick={onUndo} />
      {moves !== null && (
        <div class="row">
          <Button look="primary" onClick={onSolve}>
            Solve from here
          </Button>
          <Button onClick={onLeave}>Put it back</Button>
        </div>
      )}
    </fieldset>
  );
}
