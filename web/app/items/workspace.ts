import { batch, computed, effect, signal } from "@preact/signals";
import { messageOf } from "../shared/format.ts";
import type { Part, Snapshot } from "./part.ts";
import { type Pieces, uniqueId } from "./pieces.ts";
import { FORMAT, readPart, type SavedTab, savePart } from "./saved.ts";
import { Shelf } from "./shelf.ts";

/** Session storage belongs to one tab, and outlasts a reload. */
const TAB_KEY = "parlour tab";
/** After a save, the next waits this many times as long as it held up the page. */
const REST_FACTOR = 20;
/** How long storage may keep the page from starting. */
const OPENING_PATIENCE_MS = 3000;
const SAVING_PATIENCE_MS = 15_000;

const NO_ANSWER = "The browser’s storage has not answered.";
const FULL = "The browser has no more room for it.";

const isFull = (error: unknown) =>
  error instanceof DOMException && error.name === "QuotaExceededError";

/** A duplicated tab inherits its session storage, so only a reload may go on under the same id. */
function isReload(): boolean {
  const [navigation] = performance.getEntriesByType("navigation");
  return (navigation as PerformanceNavigationTiming | undefined)?.type === "reload";
}

/** The tab in which a part's work changed last, if there is any tab. */
function latestOf(tabs: SavedTab[], name: string): SavedTab[] {
  const changedAt = (tab: SavedTab) => tab.parts[name]?.changedAt ?? 0;
  return tabs.toSorted((a, b) => changedAt(b) - changedAt(a) || b.savedAt - a.savedAt).slice(0, 1);
}

/** All the user's work, kept on the device. Each tab has its own, so that none spoils another's. */
export class Workspace {
  /** Why the work is not being kept. */
  readonly trouble = signal<string>();
  /** Some of what was saved could not be read. */
  readonly isDamaged = signal(false);
  private readonly parts: [name: string, part: Part][];
  private readonly changedAt = new Map<Part, number>();
  private readonly beforeClearing = signal<Snapshot[]>();
  private readonly shelf = new Shelf();
  private id = uniqueId();
  /** Until then a save might overwrite what has yet to be read. */
  private isLoaded = false;
  private isSaving = false;
  private isUnsaved = false;
  private hasLeft = false;

  readonly isCleared = computed(() => this.beforeClearing.value !== undefined);

  constructor(parts: Record<string, Part>) {
    this.parts = Object.entries(parts);
  }

  /**
   * Brings back the saved work, and saves every change from then on. It does not wait long for
   * storage, so `onLoad` may be called later, or never.
   */
  async open(onLoad: () => void): Promise<void> {
    for (const [, part] of this.parts) this.watch(part);
    // Even unchanged work is saved then, in case another tab has cleared the device.
    addEventListener("focus", () => this.save());
    addEventListener("visibilitychange", () => this.save());
    addEventListener("beforeunload", (event) => {
      if (this.trouble.value && this.changedAt.size > 0) event.preventDefault();
      this.save();
    });
    addEventListener("pagehide", () => {
      this.hasLeft = true;
      if (this.isSaving) this.handOver();
    });
    addEventListener("pageshow", () => {
      this.hasLeft = false;
    });
    await this.guarded(() => this.load().then(onLoad), OPENING_PATIENCE_MS);
  }

  /** Takes everything off the device. Only this page's memory can then bring it back. */
  clear(): void {
    const before = this.parts.map(([, part]) => part.snapshot.value);
    batch(() => {
      for (const [, part] of this.parts) part.restore();
    });
    this.changedAt.clear();
    this.beforeClearing.value = before;
    this.guarded(() => this.shelf.empty());
  }

  unclear(): void {
    const before = this.beforeClearing.value ?? [];
    batch(() => {
      for (const [index, snapshot] of before.entries()) this.parts[index]?.[1].restore(snapshot);
    });
  }

  /** A tab goes on with its own work. A new one starts from the latest on each puzzle. */
  private async load(): Promise<void> {
    const formerId = sessionStorage.getItem(TAB_KEY);
    const [tabs, pieces] = await this.shelf.read((all) => {
      // What a later release saved is left for it.
      const readable = all.filter(({ format }) => format <= FORMAT);
      if (!formerId) return this.parts.flatMap(([name]) => latestOf(readable, name));
      const own = readable.filter(({ id }) => id === formerId);
      if (own.length > 0 && isReload()) this.id = formerId;
      return own;
    });
    this.isLoaded = true;
    for (const [name, part] of this.isCleared.value ? [] : this.parts) {
      const saved = latestOf(tabs, name)[0]?.parts[name];
      if (!saved) continue;
      const snapshot = readPart(saved, pieces);
      if (!snapshot) this.isDamaged.value = true;
      else if (part.recover(snapshot)) this.changedAt.set(part, saved.changedAt);
    }
    this.keepSaving();
  }

  private watch(part: Part): void {
    let work = part.work.peek();
    effect(() => {
      if (part.snapshot.value.work !== work) {
        work = part.work.peek();
        this.changedAt.set(part, Date.now());
        this.beforeClearing.value = undefined;
      }
      this.isUnsaved = true;
      // An editor hands on its last keys as the page closes.
      queueMicrotask(() => (this.hasLeft ? this.handOver() : this.keepSaving()));
    });
  }

  private async keepSaving(): Promise<void> {
    if (this.isSaving || !this.isLoaded) return;
    this.isSaving = true;
    while (this.isUnsaved) {
      this.isUnsaved = false;
      const start = performance.now();
      const saved = this.save();
      const rest = REST_FACTOR * (performance.now() - start);
      await Promise.all([saved, new Promise((resolve) => setTimeout(resolve, rest))]);
    }
    this.isSaving = false;
  }

  /** A visitor who has done nothing leaves nothing behind. */
  private async save(): Promise<void> {
    if (!this.isLoaded || this.changedAt.size === 0) return;
    await this.guarded(async () => {
      sessionStorage.setItem(TAB_KEY, this.id);
      await this.write({}).catch((error) => {
        if (!isFull(error)) throw error;
        // The work itself may still fit.
        return this.write({ undo: [], redo: [] });
      });
    });
  }

  private handOver(): void {
    if (!this.isLoaded || this.changedAt.size === 0) return;
    try {
      this.shelf.handOver(...this.packed({}));
    } catch {
      // It is full or forbidden, which leaves the ordinary save.
    }
  }

  private packed(instead: Partial<Snapshot>): [SavedTab, Pieces] {
    const parts: SavedTab["parts"] = {};
    const pieces: Pieces = new Map();
    for (const [name, part] of this.parts) {
      const snapshot = { ...part.snapshot.peek(), ...instead };
      const [saved, own] = savePart(snapshot, this.changedAt.get(part) ?? 0);
      parts[name] = saved;
      for (const [id, piece] of own) pieces.set(id, piece);
    }
    const ids = [...pieces.keys()];
    return [{ format: FORMAT, id: this.id, savedAt: Date.now(), pieces: ids, parts }, pieces];
  }

  private async write(instead: Partial<Snapshot>): Promise<void> {
    const [tab, pieces] = this.packed(instead);
    await this.shelf.write(tab, pieces);
    await this.shelf.tidy(pieces);
  }

  /** Storage may be full, forbidden or silent, and the page works without it. */
  private guarded(task: () => Promise<void>, patience = SAVING_PATIENCE_MS): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => end(NO_ANSWER), patience);
      const end = (trouble?: string) => {
        clearTimeout(timer);
        this.trouble.value = trouble;
        resolve();
      };
      task().then(
        () => end(),
        (error) => end(isFull(error) ? FULL : messageOf(error)),
      );
    });
  }
}
