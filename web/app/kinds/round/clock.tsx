import { Button, Select } from "../../shared/controls.tsx";
import { counted } from "../../shared/format.ts";
import type { Round } from "./use-round.ts";

const MINUTES = [1, 2, 3, 5, 10];
const LENGTHS = [
  ...MINUTES.map((minutes) => [60 * minutes, counted(minutes, "minute")] as const),
  [0, "No limit"] as const,
];

/** From here on the clock is red. It is also when a screen reader is told. */
const LAST_SECONDS = 15;

export function TimeChoice({ round }: { round: Round }) {
  return (
    <Select
      label="Time"
      value={round.seconds}
      options={LENGTHS}
      onChange={(seconds) => round.change("Change the time", { seconds })}
    />
  );
}

export function Clock({ round }: { round: Round }) {
  const { clockSeconds, seconds, phase } = round;
  const isNearEnd = seconds > 0 && clockSeconds <= LAST_SECONDS && phase === "running";
  return (
    <>
      <strong role="timer" class={`clock ${isNearEnd ? "near-end" : ""}`}>
        {Math.floor(clockSeconds / 60)}:{String(clockSeconds % 60).padStart(2, "0")}
      </strong>
      <span class="unseen" role="status">
        {isNearEnd && `${LAST_SECONDS} seconds left`}
      </span>
    </>
  );
}

/** The first is one button throughout, so that it keeps the keyboard's focus. */
export function ClockButtons({ round, onRun }: { round: Round; onRun(): void }) {
  const { phase } = round;
  const [name, icon, act] = (
    {
      ready: ["Start", "play", onRun],
      running: ["Pause", "pause", () => round.pause()],
      paused: ["Go on", "play", onRun],
      over: ["Start again", "flip", () => round.startAgain()],
    } as const
  )[phase];
  return (
    <div class="row">
      <Button icon={icon} {...(icon === "play" && { look: "primary" })} onClick={act}>
        {name}
      </Button>
      {(phase === "running" || phase === "paused") && (
        <Button onClick={() => round.finish()}>Finish</Button>
      )}
    </div>
  );
}
