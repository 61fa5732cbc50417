import { computed, signal } from "@preact/signals";
import { messageOf } from "../shared/format.ts";
import { isFull } from "./keeper.ts";

const PATIENCE_MS = 15_000;
const NO_ANSWER = "The browser’s storage has not answered.";

function explain(error: unknown): string {
  if (isFull(error)) return "The browser has no more room for it. Deleting other work would help.";
  const isTooNew = error instanceof DOMException && error.name === "VersionError";
  return isTooNew ? "A newer version of Parlour has been used here." : messageOf(error);
}

/** Storage's tasks, one at a time. It may be full, forbidden or silent, and the page goes on. */
export class Turns {
  /** Why the last task on each subject failed. */
  private readonly failures = signal<Record<string, string | undefined>>({});
  private last: Promise<unknown> = Promise.resolve();

  /** Why work is not being kept. */
  readonly trouble = computed(() => Object.values(this.failures.value).find(Boolean));

  /** Gives nothing if the task fails. */
  take<Result>(task: () => Promise<Result>, subject = ""): Promise<Result | undefined> {
    const turn = this.last.then(async () => {
      const timer = setTimeout(() => this.noteSilence(subject), PATIENCE_MS);
      try {
        const result = await task();
        this.note(subject, undefined);
        return result;
      } catch (error) {
        this.note(subject, explain(error));
        return undefined;
      } finally {
        clearTimeout(timer);
      }
    });
    this.last = turn;
    return turn;
  }

  noteSilence(subject = ""): void {
    this.note(subject, NO_ANSWER);
  }

  note(subject: string, failure: string | undefined): void {
    const failures = this.failures.peek();
    if (failures[subject] !== failure) this.failures.value = { ...failures, [subject]: failure };
  }
}
