// IndexedDB, which unlike other storage has room for large files and also works from disk.
import { dropHandover, leaveHandover, readHandover, withHandover } from "./handover.ts";
import type { Piece, Pieces } from "./pieces.ts";
import type { SavedTab } from "./saved.ts";

const DATABASE = "parlour";
const MAX_TABS = 20;
/** A piece this small is written without asking whether it is there. */
const SMALL_PIECE = 2 ** 14;

const resultOf = <Value>(request: IDBRequest<Value>) =>
  new Promise<Value>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

interface Stores {
  tabs: IDBObjectStore;
  pieces: IDBObjectStore;
  /** Says that there is nothing more to ask, and waits for the end. */
  commit(): Promise<unknown>;
}

/** The saved workspaces of all tabs, and the pieces that they share. */
export class Shelf {
  private database: IDBDatabase | undefined;
  private written = new Set<string>();
  private readonly uncommitted = new Set<IDBTransaction>();

  constructor() {
    // WebKit freezes a page that was left, and its transactions then hold up every later page's.
    addEventListener("pagehide", () => this.close());
  }

  /** Gives the tabs that `choose` picks, with their pieces as they were at that moment. */
  read(choose: (tabs: SavedTab[]) => SavedTab[]): Promise<[SavedTab[], Pieces]> {
    return this.transact("readonly", async (stores) => {
      const handover = readHandover();
      const tabs = choose(withHandover(await resultOf(stores.tabs.getAll()), handover));
      const ids = [...new Set(tabs.flatMap((tab) => tab.pieces))];
      const requests = ids.map((id) => [id, stores.pieces.get(id)] as const);
      await stores.commit();
      const pieces: Pieces = new Map();
      for (const [id, { result }] of requests) if (result) pieces.set(id, result as Piece);
      this.written = new Set(pieces.keys());
      return [tabs, new Map([...(handover?.pieces ?? []), ...pieces])];
    });
  }

  /** Waits for no answer before it commits, so that it still lands if the page is closing. */
  write(tab: SavedTab, pieces: Pieces): Promise<void> {
    return this.transact("readwrite", async (stores) => {
      for (const [id, piece] of pieces) {
        if (piece.length <= SMALL_PIECE || !this.written.has(id)) stores.pieces.put(piece, id);
      }
      stores.tabs.put(tab);
      await stores.commit();
      this.written = new Set(pieces.keys());
      if (tab.savedAt >= (readHandover()?.tab.savedAt ?? Infinity)) dropHandover();
    });
  }

  /** For a page that may close before its writes are done. */
  handOver(tab: SavedTab, pieces: Pieces): void {
    leaveHandover({ tab, pieces: new Map([...pieces].filter(([id]) => !this.written.has(id))) });
  }

  /** Drops the oldest tabs and what no tab needs, and puts back any of `own` that another dropped. */
  tidy(own: Pieces): Promise<void> {
    return this.transact("readwrite", async (stores) => {
      const tabs: SavedTab[] = await resultOf(stores.tabs.getAll());
      const present = new Set((await resultOf(stores.pieces.getAllKeys())) as string[]);
      tabs.sort((a, b) => b.savedAt - a.savedAt);
      for (const { id } of tabs.splice(MAX_TABS)) stores.tabs.delete(id);
      const needed = new Set(tabs.flatMap((tab) => tab.pieces));
      for (const id of present) if (!needed.has(id)) stores.pieces.delete(id);
      for (const [id, piece] of own) {
        if (needed.has(id) && !present.has(id)) stores.pieces.put(piece, id);
      }
      await stores.commit();
    });
  }

  empty(): Promise<void> {
    return this.transact("readwrite", async (stores) => {
      dropHandover();
      stores.tabs.clear();
      stores.pieces.clear();
      await stores.commit();
      this.written.clear();
    });
  }

  private async open(): Promise<IDBDatabase> {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("tabs", { keyPath: "id" });
      request.result.createObjectStore("pieces");
    };
    const database = await resultOf(request);
    // The site's data has been deleted, or a later release wants the database to itself.
    database.onclose = database.onversionchange = () => {
      this.written.clear();
      this.close();
    };
    this.database?.close();
    this.database = database;
    return database;
  }

  private close(): void {
    this.database?.close();
    this.database = undefined;
    for (const transaction of this.uncommitted) transaction.abort();
    this.uncommitted.clear();
  }

  /** Where the database is open, `task` begins before this returns. */
  private async transact<Result>(
    mode: IDBTransactionMode,
    task: (stores: Stores) => Promise<Result>,
  ): Promise<Result> {
    const database = this.database ?? (await this.open());
    const transaction = database.transaction(["tabs", "pieces"], mode);
    this.uncommitted.add(transaction);
    const commit = () =>
      new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        this.uncommitted.delete(transaction);
        transaction.commit();
      });
    const [tabs, pieces] = [transaction.objectStore("tabs"), transaction.objectStore("pieces")];
    return task({ tabs, pieces, commit }).finally(() => this.uncommitted.delete(transaction));
  }
}
