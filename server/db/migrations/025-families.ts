export const families = `select 1;`;
