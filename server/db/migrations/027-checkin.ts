export const checkin = `select 1;`;
