export type CheckinTables = object;
