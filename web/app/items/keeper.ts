import { signal } from "@preact/signals";
import type { Item, ItemState } from "./item.ts";
import { isAlike, merge } from "./merge.ts";
import { type Parcel, parcelOf, type SavedItem, stateOf } from "./saved.ts";
import type { Revision, Shelf } from "./shelf.ts";

export const isFull = (error: unknown) =>
  error instanceof DOMException && error.name === "QuotaExceededError";

/** Keeps an item in this tab and its copy on the shelf in step with each other. */
export class Keeper {
  readonly item: Item;
  /** False once the device has had no room for it. */
  readonly savesHistory = signal(true);
  private readonly shelf: Shelf;
  /** The item as this tab last saw it stored, and its own state at that time. */
  private stored: { saved: SavedItem; state: ItemState } | undefined;
  /** The work for which even the room of the earlier work was too little. */
  private tooLarge: object | undefined;
  private timesLost = 0;

  constructor(shelf: Shelf, item: Item, saved?: SavedItem) {
    this.shelf = shelf;
    this.item = item;
    this.stored = saved && { saved, state: item.state.peek() };
  }

  get isUnsaved(): boolean {
    return this.item.standing.peek() === "kept" && this.stored?.state !== this.item.state.peek();
  }

  /** The shelf has lost it, through no wish of the user's. */
  forgetStored(): void {
    this.timesLost++;
    this.stored = undefined;
  }

  revision(): Revision {
    const state = this.item.state.peek();
    const kept = this.savesHistory.peek() ? state : { ...state, undo: [], redo: [] };
    return { ...parcelOf(this.item.id, kept), base: this.stored?.saved };
  }

  /** Stores this tab's changes and takes in those of others. Says whether they need telling. */
  async sync(): Promise<boolean> {
    const state = this.item.state.peek();
    const revision = this.revision();
    const { timesLost } = this;
    const outcome = await this.store(revision).catch((error) => {
      if (!isFull(error) || !this.savesHistory.peek()) throw error;
      return "full" as const;
    });
    if (outcome === "full") {
      this.savesHistory.value = false;
      return this.sync();
    }
    // A write that began before the shelf was taken still succeeds, and is then lost with it.
    if (timesLost !== this.timesLost) return false;
    const { base, saved: mine } = revision;
    this.takeIn(outcome, mine, state);
    return !isAlike({ ...base, place: null }, { ...base, ...mine, place: null });
  }

  private async store(revision: Revision): Promise<Parcel | undefined> {
    try {
      return await this.shelf.revise(revision);
    } catch (error) {
      const isLastResort = isFull(error) && !this.savesHistory.peek();
      if (!isLastResort || this.tooLarge === this.item.work.peek()) throw error;
      return this.storeInPlace(revision);
    }
  }

  /** A browser counts the room of an old file until that has gone, so it has to go first. */
  private async storeInPlace(revision: Revision): Promise<Parcel | undefined> {
    const work = this.item.work.peek();
    const former = await this.shelf.remove(this.item.id);
    try {
      return await this.shelf.revise({ ...revision, base: undefined });
    } catch (error) {
      this.tooLarge = work;
      if (former) await this.shelf.revise({ ...former, base: undefined });
      throw error;
    }
  }

  /** The user may have gone on since `sent`, the saved form of `sentState`, went to the shelf. */
  private takeIn(outcome: Parcel | undefined, sent: SavedItem, sentState: ItemState): void {
    const { item } = this;
    if (outcome && isAlike(outcome.saved, sent)) {
      this.stored = { saved: sent, state: sentState };
      return;
    }
    const state = item.state.peek();
    const now = parcelOf(item.id, state);
    const saved = merge(sent, now.saved, outcome?.saved);
    if (!saved) item.standing.value = "deleted";
    if (!saved || !outcome) {
      this.forgetStored();
      return;
    }

    const merged = stateOf({ saved, pieces: outcome.pieces }, state) ?? state;
    // Each tab looks where it likes, for as long as the work is the same.
    const next = merged.work === state.work ? { ...merged, place: state.place } : merged;
    this.stored = { saved: outcome.saved, state: state === sentState ? next : sentState };
    item.restore(next);
  }
}
