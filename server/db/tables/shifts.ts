export interface ShiftTables {
  slot_leads: { slot_id: number; person_id: number };
}
