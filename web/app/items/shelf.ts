// IndexedDB, which unlike other storage has room for large files and also works from disk.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { isAlike, merge } from "./merge.ts";
import type { Piece, Pieces } from "./pieces.ts";
import { type Parcel, pieceIdsOf, type SavedItem, type SavedScene } from "./saved.ts";

const DATABASE = "parlour";
/** The database's version, so an earlier release cannot open, or spoil, a later one's work. */
const FORMAT = 2;

/** A tab's work in format 1, which stays in its store until it has been made into items. */
export interface FormerTab {
  id: string;
  pieces: string[];
}

interface Schema extends DBSchema {
  items: { key: string; value: { saved: SavedItem; pieces: string[] }; indexes: { piece: string } };
  pieces: { key: string; value: Piece };
  tabs: { key: string; value: FormerTab };
}

const STORES = ["items", "pieces", "tabs"] as const;
type Transaction = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** What a tab has made of an item since it last saw it stored, as `base`. */
export interface Revision extends Parcel {
  base: SavedItem | undefined;
}

/** The saved items, and the pieces that they are made of. Each method is all or nothing. */
export class Shelf {
  /** The site's data has been deleted, or a later release wants the database to itself. */
  onTaken = () => {};
  private database: IDBPDatabase<Schema> | undefined;
  private readonly unfinished = new Set<Transaction>();

  list(): Promise<SavedItem[]> {
    return this.transact(async (stores) =>
      (await stores.objectStore("items").getAll()).map(({ saved }) => saved),
    );
  }

  read(id: string): Promise<Parcel | undefined> {
    return this.transact((stores) => readParcel(stores, id));
  }

  /** Merges a revision with what is stored, and gives the outcome, unless that is deletion. */
  revise(revision: Revision): Promise<Parcel | undefined> {
    const { base, pieces } = revision;
    return this.transact(async (stores) => {
      const mine = await wholePartOf(stores, revision);
      if (!mine) return readParcel(stores, revision.saved.id);
      const theirs = (await stores.objectStore("items").get(mine.id))?.saved;
      const saved = merge(base, mine, theirs);
      if (!saved) return undefined;
      if (!isAlike(saved, theirs)) {
        const former = theirs ? pieceIdsOf(theirs) : [];
        await write(stores, { saved, pieces }, former);
        await sweep(stores, former.filter(isNotIn(pieceIdsOf(saved))));
      }
      const others = await readPieces(stores, pieceIdsOf(saved).filter(isNotIn(pieces.keys())));
      return { saved, pieces: new Map([...pieces, ...others]) };
    });
  }

  /** Gives what it removed. */
  remove(id: string): Promise<Parcel | undefined> {
    return this.transact(async (stores) => {
      const parcel = await readParcel(stores, id);
      await stores.objectStore("items").delete(id);
      await sweep(stores, [...(parcel?.pieces.keys() ?? [])]);
      return parcel;
    });
  }

  readFormerTabs(): Promise<{ tabs: FormerTab[]; pieces: Pieces }> {
    return this.transact(async (stores) => {
      const tabs = await stores.objectStore("tabs").getAll();
      const ids = new Set(tabs.flatMap((tab) => tab.pieces));
      return { tabs, pieces: await readPieces(stores, [...ids]) };
    });
  }

  /** Does nothing if another tab has been quicker. */
  replaceFormerTabs(parcels: Parcel[]): Promise<void> {
    return this.transact(async (stores) => {
      const tabs = stores.objectStore("tabs");
      if ((await tabs.count()) === 0) return;
      await tabs.clear();
      for (const parcel of parcels) await write(stores, parcel, []);
      await sweep(stores, await stores.objectStore("pieces").getAllKeys());
    });
  }

  /** WebKit freezes a page that was left, and its transactions then hold up every later page's. */
  close(): void {
    this.database?.close();
    this.database = undefined;
    for (const transaction of this.unfinished) transaction.abort();
    this.unfinished.clear();
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    const onTaken = () => {
      this.database?.close();
      this.database = undefined;
      this.onTaken();
    };
    return openDB<Schema>(DATABASE, FORMAT, {
      upgrade(database, formerFormat) {
        if (formerFormat < 1) {
          database.createObjectStore("tabs", { keyPath: "id" });
          database.createObjectStore("pieces");
        }
        const items = database.createObjectStore("items", { keyPath: "saved.id" });
        items.createIndex("piece", "pieces", { multiEntry: true });
      },
      blocking: onTaken,
      terminated: onTaken,
    });
  }

  private async transact<Result>(task: (stores: Transaction) => Promise<Result>): Promise<Result> {
    this.database ??= await this.open();
    const stores = this.database.transaction(STORES, "readwrite");
    this.unfinished.add(stores);
    const outcome = task(stores).finally(() => this.unfinished.delete(stores));
    const [result] = await Promise.all([outcome, stores.done]).catch((error) => {
      throw stores.error ?? error;
    });
    return result;
  }
}

function isNotIn(ids: Iterable<string>): (id: string) => boolean {
  const set = new Set(ids);
  return (id) => !set.has(id);
}

async function readPieces(stores: Transaction, ids: string[]): Promise<Pieces> {
  const found = await Promise.all(ids.map((id) => stores.objectStore("pieces").get(id)));
  return new Map(ids.flatMap((id, index) => (found[index] ? [[id, found[index]]] : [])));
}

async function readParcel(stores: Transaction, id: string): Promise<Parcel | undefined> {
  const record = await stores.objectStore("items").get(id);
  return record && { saved: record.saved, pieces: await readPieces(stores, record.pieces) };
}

/** A handover counts on pieces that were stored, and another tab may have deleted those since. */
async function wholePartOf(stores: Transaction, { saved, pieces }: Parcel) {
  const stored = await readPieces(stores, pieceIdsOf(saved).filter(isNotIn(pieces.keys())));
  const isWhole = ({ work }: SavedScene) => work.every((id) => pieces.has(id) || stored.has(id));
  const [undo, redo] = [saved.undo.filter(isWhole), saved.redo.filter(isWhole)];
  return isWhole(saved) ? { ...saved, undo, redo } : undefined;
}

async function write(stores: Transaction, { saved, pieces }: Parcel, written: string[]) {
  const store = stores.objectStore("pieces");
  const ids = pieceIdsOf(saved);
  for (const id of ids.filter(isNotIn(written))) {
    const piece = pieces.get(id);
    if (piece && !(await store.getKey(id))) await store.put(piece, id);
  }
  await stores.objectStore("items").put({ saved, pieces: ids });
}

/** Deletes those of the pieces that no item needs. */
async function sweep(stores: Transaction, ids: string[]): Promise<void> {
  const users = stores.objectStore("items").index("piece");
  for (const id of ids)
    if (!(await users.getKey(id))) await stores.objectStore("pieces").delete(id);
}
