import { OWN, type PersonalData } from '../../personal-data';

export const personalData: PersonalData = {
  tables: { slot_leads: OWN },
  mentions: { slots: ['title', 'cancellation_message'] },
};
