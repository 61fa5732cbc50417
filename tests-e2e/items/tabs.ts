// Browser tabs as the page's items know them, with no browser: all share one database.
import "fake-indexeddb/auto";
import { Collection } from "../../web/app/items/collection.ts";
import { handOver, takeHandovers } from "../../web/app/items/handover.ts";
import { uniqueId } from "../../web/app/items/pieces.ts";
import { Shelf } from "../../web/app/items/shelf.ts";

class LocalStorage {
  getItem(key) {
    return this[key];
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

export class Browser {
  tabs = [];

  constructor() {
    Object.assign(globalThis, { indexedDB: new IDBFactory(), localStorage: new LocalStorage() });
  }

  async openTab() {
    const shelf = new Shelf();
    const collection = new Collection(shelf, () => {
      for (const other of this.tabs)
        if (other.collection !== collection) other.collection.refresh();
    });
    collection.turns.take(() => takeHandovers((revision) => shelf.revise(revision)));
    await collection.refresh();
    this.tabs.push({ shelf, collection });
    return this.tabs.at(-1);
  }

  /** At once, with whatever it had yet to save left to the handover. */
  closeTab(tab) {
    this.tabs = this.tabs.filter((other) => other !== tab);
    tab.shelf.close();
    tab.collection.turns.take = async () => {};
    tab.shelf.revise = () => new Promise(() => {});
    for (const revision of tab.collection.unsaved()) handOver(revision, uniqueId());
  }

  /** Until every tab has saved its own changes and seen the others'. */
  async settle() {
    for (let round = 0; round < 2; round++) {
      for (const { collection } of this.tabs) await collection.refresh();
    }
  }

  async countPieces() {
    const request = indexedDB.open("parlour");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const count = request.result.transaction("pieces").objectStore("pieces").count();
    await new Promise((resolve) => count.addEventListener("success", resolve));
    return count.result;
  }
}
