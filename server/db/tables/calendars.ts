export type CalendarTables = object;
