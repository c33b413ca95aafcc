import { type IDBPDatabase, openDB } from 'idb';

import { COPIES_DATABASE } from './copies';

const STORE = 'items';

/** Values that outlive the page, kept apart for each person. A browser that forbids storage makes these throw. */
export interface Shelf<Value> {
  keep(personId: number, key: string, value: Value): Promise<void>;
  recall(personId: number, key: string): Promise<Value | undefined>;
  /** In the order of their keys. */
  all(personId: number): Promise<Value[]>;
  drop(personId: number, key: string): Promise<void>;
}

function shelf<Value>(database: string, name: string): Shelf<Value> {
  // Opened for each use, since an open database cannot be deleted from another tab.
  async function using<Result>(work: (db: IDBPDatabase) => Promise<Result>): Promise<Result> {
    const db = await openDB(database, 1, { upgrade: (fresh) => fresh.createObjectStore(STORE) });

    try {
      return await work(db);
    } finally {
      db.close();
    }
  }

  return {
    keep: (personId, key, value) =>
      using(async (db) => {
        const { store, done } = db.transaction(STORE, 'readwrite', { durability: 'strict' });

        await Promise.all([store.put(value, [name, personId, key]), done]);
      }),
    recall: (personId, key) => using((db) => db.get(STORE, [name, personId, key])),
    all: (personId) =>
      using((db) => db.getAll(STORE, IDBKeyRange.bound([name, personId], [name, personId + 1]))),
    drop: (personId, key) => using((db) => db.delete(STORE, [name, personId, key])),
  };
}

/** Copies of what the server has. They go when the session ends. */
export const copies = <Value>(name: string) => shelf<Value>(COPIES_DATABASE, name);

/** What the server has yet to get. It stays until its person signs in again and sends it. */
export const outbox = <Value>(name: string) => shelf<Value>('tequio-outbox', name);
