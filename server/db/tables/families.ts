export type FamilyTables = object;
