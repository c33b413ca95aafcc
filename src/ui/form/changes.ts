/** Only what a form changed, so that saving it does not undo what a colleague saved meanwhile. */
export function changesBetween<Fields extends object>(
  before: Fields,
  after: Fields,
): Partial<Fields> {
  const changes: Partial<Fields> = {};

  for (const field in after) {
    if (JSON.stringify(after[field]) !== JSON.stringify(before[field]))
      changes[field] = after[field];
  }

  return changes;
}
