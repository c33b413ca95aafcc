export const idsOf = (rows: readonly { id: number }[]) => rows.map(({ id }) => id);
