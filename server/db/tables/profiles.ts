export interface ProfileTables {}
