import { batch, computed, signal } from "@preact/signals";
import type { Runtime } from "../../shared/runtime.ts";
import { type LinkNote, takeLinkedMoves } from "../linked-moves.ts";
import type { DeckWork } from "../work.ts";
import type { Findings } from "./findings.ts";
import { type Reading, type Refusal, readInputs } from "./reading.ts";

/** Marking the old result as stale any sooner would only make it flicker. */
const SLOW_MS = 400;

/** Keeps a reading of the inputs. A later read overtakes one that is under way. */
export class Reader {
  /** Of the last inputs that were any use. */
  readonly reading = signal<Reading | undefined>(undefined);
  readonly refusal = signal<Refusal | undefined>(undefined);
  readonly linkNote = signal<LinkNote | undefined>(undefined);
  readonly isStale = computed(() => this.refusal.value !== undefined || this.isSlow.value);

  private readonly isSlow = signal(false);
  private readonly runtime: Runtime;
  private readonly findings: Findings;
  private latest = 0;

  constructor(runtime: Runtime, findings: Findings) {
    this.runtime = runtime;
    this.findings = findings;
  }

  /** Unless the inputs are refused, `onRead` is told of the reading that the new one replaced. */
  read(work: DeckWork, afterMs: number, onRead: (former: Reading | undefined) => void): void {
    const request = ++this.latest;
    const isLatest = () => request === this.latest;
    const show = (read?: Reading | Refusal, linkNote?: LinkNote) =>
      batch(() => {
        this.isSlow.value = false;
        this.linkNote.value = linkNote;
        this.refusal.value = read && "problems" in read ? read : undefined;
        if (read && "problems" in read) return;
        const former = this.reading.value;
        this.reading.value = read;
        onRead(former);
      });

    this.runtime.clearFaults();
    this.runtime.attempt(async () => {
      if (afterMs > 0) await new Promise((resolve) => setTimeout(resolve, afterMs));
      if (!isLatest()) return;
      if (work.files.length === 0) return show();
      const timer = setTimeout(() => {
        if (isLatest()) this.isSlow.value = true;
      }, SLOW_MS);
      const read = await this.runtime.use("deckTools", (tools) => readInputs(tools, work));
      const task = "entries" in read && isLatest() ? read.entries[0]?.task : undefined;
      const { linkedMoves } = work;
      const linkNote =
        task && linkedMoves
          ? await takeLinkedMoves(this.runtime, this.findings, task, linkedMoves)
          : undefined;
      clearTimeout(timer);
      if (isLatest()) show(read, linkNote);
    });
  }
}
