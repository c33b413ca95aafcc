/** Stands in for `@/api/shelf`, since jsdom has no IndexedDB. */
export const shelved = new Map<string, unknown>();

const shelf = (name: string) => ({
  keep: async (personId, key, value) => void shelved.set(`${name} ${personId} ${key}`, value),
  recall: async (personId, key) => shelved.get(`${name} ${personId} ${key}`),
  drop: async (personId, key) => void shelved.delete(`${name} ${personId} ${key}`),
  all: async (personId) =>
    [...shelved].flatMap(([key, value]) => (key.startsWith(`${name} ${personId} `) ? [value] : [])),
});

export const copies = shelf;
export const outbox = shelf;
