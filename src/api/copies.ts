export const COPIES_DATABASE = 'tequio-copies';

/** Apart from the shelves, so that signing out needs no code that may fail to load. */
export function deleteCopies(): void {
  indexedDB.deleteDatabase(COPIES_DATABASE);
}
