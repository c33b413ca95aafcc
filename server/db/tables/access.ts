export type AccessTables = object;
