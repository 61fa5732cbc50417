import { computed, effect, signal } from "@preact/signals";
import { Item, type ItemState } from "./item.ts";
import { Keeper } from "./keeper.ts";
import { type SavedItem, stateOf } from "./saved.ts";
import type { Revision, Shelf } from "./shelf.ts";
import { Turns } from "./turns.ts";

/** What the list of items shows of one. */
export type Listing = Pick<SavedItem, "id" | "kind" | "name" | "title" | "changedAt">;

/** After a save, the next waits this many times as long, so that a large item slows nothing. */
const REST_FACTOR = 5;
const LONGEST_REST_MS = 1000;

/** All the user's items: those on the shelf, and those that this tab has open. */
export class Collection {
  readonly turns = new Turns();
  /** What each Delete took off the device, the latest first. Only this page's memory has it. */
  readonly deleted = signal<Item[][]>([]);
  private readonly shelf: Shelf;
  private readonly tellOtherTabs: () => void;
  private readonly shelved = signal<Listing[]>([]);
  private readonly keepers = signal<Keeper[]>([]);
  private readonly due = new Set<Keeper>();
  private restMs = 0;

  /** The newest first. */
  readonly listings = computed(() => {
    const open = this.keepers.value.map(({ item }) => item);
    const kept = open.filter(({ standing }) => standing.value === "kept");
    return [
      ...kept.map(({ id, state }): Listing => ({ ...state.value, id })),
      ...this.shelved.value.filter(({ id }) => !open.some((item) => item.id === id)),
    ].sort((one, other) => other.changedAt - one.changedAt);
  });

  constructor(shelf: Shelf, tellOtherTabs: () => void) {
    this.shelf = shelf;
    this.tellOtherTabs = tellOtherTabs;
    shelf.onTaken = () => {
      for (const keeper of this.keepers.peek()) keeper.forgetStored();
    };
  }

  /** It is saved from the moment that it is kept. */
  add(state: ItemState, id?: string): Item {
    return this.hold(new Item(state, id));
  }

  /** Gives nothing if it is not on the device. */
  async open(id: string): Promise<Item | undefined> {
    const held = () => this.keeperOf(id)?.item;
    if (held()) return held();
    return this.turns.take(async () => {
      const parcel = await this.shelf.read(id);
      const state = parcel && stateOf(parcel);
      if (held() || !state) return held();
      const item = new Item(state, id);
      item.keep();
      return this.hold(item, parcel.saved);
    });
  }

  /** Frees an item's memory, if the shelf has all of it. */
  release(item: Item): void {
    const keeper = this.keeperOf(item.id);
    const isShelved = this.shelved.peek().some(({ id }) => id === item.id);
    if (keeper && isShelved && !keeper.isUnsaved && keeper.savesHistory.peek()) this.drop(keeper);
  }

  /** Catches up with other tabs. */
  refresh(): Promise<unknown> {
    for (const keeper of this.keepers.peek()) {
      this.turns.take(() => this.sync(keeper), keeper.item.id);
    }
    return this.turns.take(async () => {
      this.shelved.value = await this.shelf.list();
    });
  }

  async delete(ids: string[]): Promise<void> {
    const items = (await Promise.all(ids.map((id) => this.open(id)))).flatMap((item) => item ?? []);
    if (items.length > 0) this.deleted.value = [items, ...this.deleted.peek()];
    await this.discard(ids);
  }

  /** As `delete`, with no way back, for what has served its turn. */
  discard(ids: string[]): Promise<unknown> {
    const unlist = () => {
      this.shelved.value = this.shelved.peek().filter(({ id }) => !ids.includes(id));
    };
    unlist();
    for (const { item } of this.keepers.peek()) {
      if (ids.includes(item.id)) item.standing.value = "deleted";
    }
    return this.turns.take(async () => {
      for (const id of ids) {
        await this.shelf.remove(id);
        this.turns.note(id, undefined);
      }
      unlist();
      this.tellOtherTabs();
      for (const keeper of this.keepers.peek()) {
        keeper.savesHistory.value = true;
        this.saveSoon(keeper);
      }
    });
  }

  /** Brings back what the last Delete took. */
  undelete(): void {
    const [items = [], ...earlier] = this.deleted.peek();
    this.deleted.value = earlier;
    for (const { id, state } of items) if (!this.keeperOf(id)) this.add(state.peek(), id).keep();
  }

  savesHistoryOf({ id }: Item): boolean {
    return this.keepers.value.find(({ item }) => item.id === id)?.savesHistory.value ?? true;
  }

  /** What has yet to reach the shelf. */
  unsaved(): Revision[] {
    return this.keepers.peek().flatMap((keeper) => (keeper.isUnsaved ? keeper.revision() : []));
  }

  private keeperOf(id: string): Keeper | undefined {
    return this.keepers.peek().find(({ item }) => item.id === id);
  }

  private hold(item: Item, saved?: SavedItem): Item {
    const keeper = new Keeper(this.shelf, item, saved);
    this.keepers.value = [...this.keepers.peek(), keeper];
    effect(() => {
      item.state.value;
      if (item.standing.value === "deleted") this.drop(keeper);
      else if (keeper.isUnsaved) this.saveSoon(keeper);
    });
    return item;
  }

  private drop(keeper: Keeper): void {
    this.keepers.value = this.keepers.peek().filter((other) => other !== keeper);
  }

  private saveSoon(keeper: Keeper): void {
    if (this.due.has(keeper)) return;
    this.due.add(keeper);
    const save = async () => {
      this.due.delete(keeper);
      const start = performance.now();
      await this.sync(keeper);
      this.restMs = Math.min(LONGEST_REST_MS, REST_FACTOR * (performance.now() - start));
    };
    setTimeout(() => this.turns.take(save, keeper.item.id), this.restMs);
  }

  private async sync(keeper: Keeper): Promise<void> {
    const { id, standing, state } = keeper.item;
    if (standing.peek() !== "kept") return;
    if (await keeper.sync()) this.tellOtherTabs();
    const { kind, name, title, changedAt } = state.peek();
    const others = this.shelved.peek().filter((listing) => listing.id !== id);
    const listing = { id, kind, name, title, changedAt };
    this.shelved.value = standing.peek() === "kept" ? [listing, ...others] : others;
  }
}
