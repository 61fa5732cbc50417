import { useEffect, useState } from "preact/hooks";
import { ROUND_SECONDS, type RoundScore } from "../../../api/play-types.ts";
import { useAnswer, useSettled } from "../../shared/hooks.ts";
import type { Played } from "../../words/play/played-game.tsx";
import type { RoundProgress } from "../../words/play/progress.ts";

const TYPING_PAUSE_MS = 250;

export type Phase = "ready" | "running" | "paused" | "over";

const spentMsOf = ({ spentMs, runningSince }: RoundProgress) =>
  spentMs + (runningSince === undefined ? 0 : Math.max(0, Date.now() - runningSince));

/** A round as it stands, and what can be done to it. The clock runs on through a reload. */
export class Round {
  private readonly played: Played;

  constructor(played: Played) {
    this.played = played;
  }

  /** The table and the length of a round carry over to the next board. */
  get progress(): RoundProgress {
    const saved = this.played.model.item.work.value.round;
    return saved?.letters === this.played.game.letters ? saved : this.afresh();
  }

  get seconds(): number {
    return this.progress.seconds ?? ROUND_SECONDS;
  }

  /** The time that is left or, with no limit, that has gone. */
  get clockSeconds(): number {
    const spent = Math.floor(spentMsOf(this.progress) / 1000);
    return this.seconds > 0 ? Math.max(0, this.seconds - spent) : spent;
  }

  get phase(): Phase {
    const { isFinished, runningSince, spentMs } = this.progress;
    if (isFinished || (this.seconds > 0 && this.clockSeconds === 0)) return "over";
    if (runningSince !== undefined) return "running";
    return spentMs > 0 ? "paused" : "ready";
  }

  /** The first word starts the clock too. */
  run(): void {
    if (this.phase === "ready" || this.phase === "paused")
      this.change("Start the clock", { runningSince: Date.now() });
  }

  pause(): void {
    this.change("Pause", this.stopped());
  }

  finish(): void {
    this.change("Finish", { ...this.stopped(), isFinished: true });
  }

  startAgain(): void {
    this.change("Start again", this.afresh());
  }

  change(label: string, change: Partial<RoundProgress>): void {
    this.played.model.item.change(label, { round: { ...this.progress, ...change } });
  }

  /** As `change`, for typing. */
  edit(label: string, change: Partial<RoundProgress>): void {
    this.played.model.item.edit(label, { round: { ...this.progress, ...change } });
  }

  private stopped() {
    return { spentMs: Math.max(1, spentMsOf(this.progress)), runningSince: undefined };
  }

  private afresh(): RoundProgress {
    const { players, seconds } = this.played.model.item.work.value.round ?? {};
    return {
      letters: this.played.game.letters,
      words: [],
      players: players?.map(({ name }) => ({ name, list: "" })),
      seconds,
      spentMs: 0,
      runningSince: undefined,
      isFinished: false,
    };
  }
}

/** Redraws its caller as each second passes. */
export function useRound(played: Played): Round {
  const round = new Round(played);
  const [ticks, setTicks] = useState(0);
  const { progress, phase } = round;
  useEffect(() => {
    if (phase !== "running") return;
    const timer = setTimeout(() => setTicks(ticks + 1), 1000 - (spentMsOf(progress) % 1000));
    return () => clearTimeout(timer);
  }, [phase, ticks, progress.runningSince]);
  return round;
}

/** Of the table's lists, or of the one player's words. */
export function useScore(
  { model, result: { job }, index, game }: Played,
  { words, players }: RoundProgress,
): RoundScore | undefined {
  const typed = useSettled(JSON.stringify(players?.map(({ list }) => list) ?? []), TYPING_PAUSE_MS);
  const lists = players ? typed : JSON.stringify([words.join(" ")]);
  const answer = useAnswer(
    async () => ({
      game,
      isTable: Boolean(players),
      score: await job.scoreRound(index, JSON.parse(lists)),
    }),
    [game, lists, Boolean(players)],
    (error) => model.search.reportFault(error, job),
  );
  return answer?.game === game && answer.isTable === Boolean(players) ? answer.score : undefined;
}
