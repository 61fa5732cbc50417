// The collection as a browser tab has it: with other tabs about, and liable to be closed.
import { effect } from "@preact/signals";
import { Collection } from "./collection.ts";
import { canHandOver, handOver, takeHandovers } from "./handover.ts";
import { uniqueId } from "./pieces.ts";
import { Shelf } from "./shelf.ts";

/** How long storage may keep the page from starting. */
const OPENING_PATIENCE_MS = 3000;

export class Device {
  private readonly shelf = new Shelf();
  private readonly channel = new BroadcastChannel("parlour items");
  readonly collection = new Collection(this.shelf, () => this.channel.postMessage("changed"));

  /** Says whether storage has answered in good time. If not, the items may yet be listed later. */
  open(migrate: (shelf: Shelf) => Promise<void>): Promise<boolean> {
    const { collection, shelf } = this;
    this.listen();
    collection.turns.take(() => migrate(shelf), "earlier work");
    collection.turns.take(() => takeHandovers((revision) => shelf.revise(revision)), "handovers");
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        collection.turns.noteSilence();
        resolve(false);
      }, OPENING_PATIENCE_MS);
      collection.refresh().then(() => {
        clearTimeout(timer);
        resolve(true);
      });
    });
  }

  private listen(): void {
    const { collection } = this;
    this.channel.onmessage = () => collection.refresh();
    // A tab that was frozen has missed its messages.
    addEventListener("visibilitychange", () => document.hidden || collection.refresh());
    addEventListener("beforeunload", (event) => {
      const unsaved = collection.unsaved();
      const isAtRisk = collection.turns.trouble.value || !unsaved.every(canHandOver);
      if (unsaved.length > 0 && isAtRisk) event.preventDefault();
    });
    addEventListener("pagehide", () => {
      for (const revision of collection.unsaved().filter(canHandOver)) {
        handOver(revision, uniqueId());
      }
      this.shelf.close();
    });
    const stop = effect(() => {
      if (collection.listings.value.length === 0) return;
      // Otherwise a browser that is short of room may delete the work unasked.
      navigator.storage?.persist();
      queueMicrotask(() => stop());
    });
  }
}
