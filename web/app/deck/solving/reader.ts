import { batch, computed, signal } from "@preact/signals";
import type { Runtime } from "../../shared/runtime.ts";
import { type DeckInputs, type DecksRead, type Refusal, readInputs } from "./reading.ts";

/** Marking the old result as stale any sooner would only make it flicker. */
const SLOW_MS = 400;

/** Keeps a reading of the inputs. A later read overtakes one that is under way. */
export class Reader {
  /** Of the last inputs that were any use. */
  readonly reading = signal<DecksRead | undefined>(undefined);
  readonly refusal = signal<Refusal | undefined>(undefined);
  readonly isStale = computed(() => this.refusal.value !== undefined || this.isSlow.value);

  private readonly isSlow = signal(false);
  private readonly runtime: Runtime;
  private latest = 0;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  /** Unless the inputs are refused, `onRead` is told of the reading that the new one replaced. */
  read(inputs: DeckInputs, afterMs: number, onRead: (former: DecksRead | undefined) => void): void {
    const request = ++this.latest;
    const isLatest = () => request === this.latest;
    const show = (read?: DecksRead | Refusal) =>
      batch(() => {
        this.isSlow.value = false;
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
      if (inputs.files.length === 0) return show();
      const timer = setTimeout(() => {
        if (isLatest()) this.isSlow.value = true;
      }, SLOW_MS);
      const read = await this.runtime.use("deckTools", (tools) => readInputs(tools, inputs));
      clearTimeout(timer);
      if (isLatest()) show(read);
    });
  }

  close(): void {
    this.latest++;
  }
}
