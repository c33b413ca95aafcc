import { OWN, type PersonalData } from '../../personal-data';

export const personalData: PersonalData = {
  tables: {
    recovery_codes: { ...OWN, export: { none: 'Hashes of secrets, and nothing else.' } },
    authenticators: { ...OWN, export: { without: ['secret', 'last_period'] } },
  },
};
