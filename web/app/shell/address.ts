import { effect } from "@preact/signals";
import type { Collection } from "../items/collection.ts";
import { firstState, type Item, type Start } from "../items/item.ts";
import type { Shell } from "../kinds/kind.ts";
import { KINDS, PUZZLE_FAMILIES } from "../kinds/table.ts";
import { messageOf } from "../shared/format.ts";
import { addressOf, DAMAGED, linkFields } from "../shared/link.ts";
import type { Desk } from "./desk.ts";

const HOME = "#home";
const NOT_HERE = "That work is not on this device. It may have been deleted.";

/** The address names what is on show, so Reload, Back and tabs are plain navigation. */
export class Address {
  /** The samples, links and empty screens of this visit, so that Back finds each as it was left. */
  private readonly passing = new Map<string, Item>();
  private readonly collection: Collection;
  private readonly desk: Desk;
  private readonly shell: Shell;
  private readonly onLeaving: () => void;
  private journeys = 0;

  constructor(collection: Collection, desk: Desk, shell: Shell, onLeaving: () => void) {
    this.collection = collection;
    this.desk = desk;
    this.shell = shell;
    this.onLeaving = onLeaving;
  }

  start(): Promise<void> {
    addEventListener("hashchange", () => this.follow());
    effect(() => {
      const item = this.desk.shown.value?.item;
      if (item?.standing.value === "kept")
        history.replaceState(history.state, "", addressOf.item(item.id));
      if (item?.standing.value === "deleted") this.show(undefined, "replaceState");
    });
    return this.follow();
  }

  /** With no item, the first screen. */
  show(item: Item | undefined, way: "pushState" | "replaceState" = "pushState"): void {
    this.journeys++;
    if (item === this.desk.shown.peek()?.item) return;
    this.onLeaving();
    const [passingAddress] = [...this.passing].find(([, other]) => other === item) ?? [];
    history[way](null, "", item ? (passingAddress ?? addressOf.item(item.id)) : HOME);
    this.desk.shown.value = item && this.desk.open(item);
  }

  private async follow(): Promise<void> {
    const journey = ++this.journeys;
    const isLatest = () => journey === this.journeys;
    this.onLeaving();
    try {
      const item = await this.itemAt(location.hash);
      if (isLatest()) this.desk.shown.value = item && this.desk.open(item);
    } catch (error) {
      if (!isLatest()) return;
      this.desk.shown.value = undefined;
      this.shell.complain(messageOf(error));
    }
  }

  private async itemAt(fragment: string): Promise<Item | undefined> {
    const known = this.passing.get(fragment);
    if (known?.standing.peek() === "passing") return known;
    const id = await this.idAt(fragment);
    if (id) {
      const item = await this.collection.open(id);
      if (!item) throw new Error(NOT_HERE);
      return item;
    }
    const start = await this.startAt(fragment);
    if (!start) return undefined;
    const resumed = linkFields(fragment) && (await this.resumed(start));
    if (resumed) return resumed;
    const item = this.collection.add(firstState(start));
    this.passing.set(fragment, item);
    return item;
  }

  /** A pupil comes back to a puzzle by the link that they were sent. */
  private async resumed(start: Start): Promise<Item | undefined> {
    const isResumed = KINDS.get(start.kind)?.isResumed;
    for (const { id, kind, name } of this.collection.listings.peek()) {
      if (!isResumed || kind !== start.kind || name !== start.name) continue;
      const item = await this.collection.open(id);
      if (item && isResumed(start, item.work.peek())) return item;
    }
    return undefined;
  }

  private async idAt(fragment: string): Promise<string | undefined> {
    const family = PUZZLE_FAMILIES.find(({ address }) => address === fragment);
    if (!family) return fieldsOf(fragment).get("item") ?? undefined;
    await this.collection.refresh();
    return this.collection.listings.peek().find(({ kind }) => KINDS.get(kind)?.family === family)
      ?.id;
  }

  private async startAt(fragment: string): Promise<Start | undefined> {
    const link = linkFields(fragment);
    if (link) {
      const family = PUZZLE_FAMILIES.find(({ linkField }) => link.get(linkField));
      if (!family) throw new Error(DAMAGED);
      return family.readLink(link, this.shell);
    }
    const fields = fieldsOf(fragment);
    const sample = [...KINDS.values()]
      .flatMap(({ samples = [] }) => samples)
      .find(({ id }) => id === fields.get("sample"));
    if (sample) return sample.start(this.shell.runtime, Number(fields.get("seed")) || 0);
    const family = PUZZLE_FAMILIES.find(({ address }) => address === fragment);
    return KINDS.get(family?.firstKind ?? fields.get("new") ?? "")?.blank;
  }
}

const fieldsOf = (fragment: string) => new URLSearchParams(fragment.slice(1));
