/** Items that share a key, in the order in which each key first appears. */
export function groupsOf<Item>(items: Item[], keyOf: (item: Item) => string | number): Item[][] {
  const groups = new Map<string | number, Item[]>();

  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }

  return [...groups.values()];
}
