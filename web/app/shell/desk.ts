import { effect, signal } from "@preact/signals";
import type { Collection } from "../items/collection.ts";
import type { Item } from "../items/item.ts";
import type { Family, Model, Shell } from "../kinds/kind.ts";
import { kindNamed } from "../kinds/table.ts";

/** The open items: the last of each family, so that a deck's search goes on while words are read. */
export class Desk {
  /** Absent on the first screen. */
  readonly shown = signal<Model>();
  private readonly models = new Map<Family, Model>();
  private readonly collection: Collection;
  private readonly shell: Shell;

  constructor(collection: Collection, shell: Shell) {
    this.collection = collection;
    this.shell = shell;
  }

  open(item: Item): Model {
    const { family } = kindNamed(item.kind.peek());
    const former = this.models.get(family);
    if (former?.item === item) return former;
    if (former) this.close(family, former);
    const model = family.open(item, this.shell);
    this.models.set(family, model);
    effect(() => {
      const isOpen = this.models.get(family) === model;
      if (item.standing.value === "deleted" && isOpen) this.close(family, model);
    });
    return model;
  }

  private close(family: Family, model: Model): void {
    this.models.delete(family);
    model.close();
    this.collection.release(model.item);
  }
}
