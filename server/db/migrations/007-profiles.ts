export const profiles = `select 1`;
