import { ANONYMOUS, ownRows, type PersonalData } from '../../personal-data';

export const personalData: PersonalData = {
  tables: { attendance_marks: { rows: ownRows, export: { without: ['key'] }, erase: ANONYMOUS } },
};
