import { signal } from "@preact/signals";
import type { Finding, Progress } from "../work.ts";

export const NOTHING_FOUND: Finding = {
  moves: null,
  count: null,
  answer: null,
  optimal: false,
  lowerBound: 0,
  seconds: 0,
  history: [],
  isSettled: false,
};

/** Besides those of the decks on show, so that going back to an earlier goal finds its answer. */
const EARLIER_FINDINGS_KEPT = 10_000;

/** A file of easy decks makes thousands of findings a second. */
const PUBLISH_MS = 100;

const length = ({ count }: Progress) => count ?? Infinity;

export const isBetter = (one: Finding, other: Finding) =>
  length(one) === length(other) ? one.lowerBound > other.lowerBound : length(one) < length(other);

/** A search may start from nothing on a deck that has an answer already, so keep the better. */
export function withProgress(finding: Finding, progress: Progress, secondsBefore: number): Finding {
  const { moves, count, answer } = length(progress) < length(finding) ? progress : finding;
  const lowerBound = Math.max(finding.lowerBound, progress.lowerBound);
  const seconds = secondsBefore + progress.seconds;
  const optimal = finding.optimal || progress.optimal;
  const isNews = count !== null && (moves !== finding.moves || lowerBound !== finding.lowerBound);
  const history = isNews ? [...finding.history, { seconds, count, lowerBound }] : finding.history;
  return {
    ...finding,
    moves,
    count,
    answer,
    lowerBound,
    seconds,
    optimal,
    history: optimal ? [] : history,
  };
}

/** The best that is known of each puzzle. It only ever improves, whatever is edited or undone. */
export class Ledger {
  private readonly known = new Map<string, Finding>();
  private readonly edition = signal(0);
  private readonly save: (findings: Record<string, Finding>) => void;
  private saved: Record<string, Finding> | undefined;
  private isUnsaved = false;
  private publishedAt = -Infinity;

  constructor(save: (findings: Record<string, Finding>) => void) {
    this.save = save;
  }

  /** A view that asks is redrawn when findings are published. */
  of(key: string): Finding {
    this.edition.value;
    return this.known.get(key) ?? NOTHING_FOUND;
  }

  /** Whoever makes a run of changes calls `publish` after the last. */
  change(key: string, make: (finding: Finding) => Finding): void {
    this.known.set(key, make(this.known.get(key) ?? NOTHING_FOUND));
    this.isUnsaved = true;
    if (performance.now() - this.publishedAt >= PUBLISH_MS) this.publish();
  }

  /** Takes in what was saved, by an earlier visit or another tab, and saves anew if it knows better. */
  absorb(saved: Record<string, Finding>): void {
    if (saved === this.saved) return;
    for (const [key, theirs] of Object.entries(saved)) {
      const mine = this.known.get(key);
      if (mine && isBetter(mine, theirs)) this.isUnsaved = true;
      else this.known.set(key, theirs);
    }
    this.publish();
  }

  /** Forgets the oldest findings past the limit, sparing `shown`. */
  trim(shown: Set<string>): void {
    const earlier = [...this.known.keys()].filter((key) => !shown.has(key));
    for (const key of earlier.slice(0, -EARLIER_FINDINGS_KEPT)) this.known.delete(key);
  }

  publish(): void {
    this.publishedAt = performance.now();
    this.edition.value = this.edition.peek() + 1;
    if (!this.isUnsaved) return;
    this.isUnsaved = false;
    this.saved = Object.fromEntries(this.known);
    this.save(this.saved);
  }
}
