import type { PersonalData } from '../../personal-data';

export const personalData: PersonalData = { mentions: { api_keys: ['name'] } };
