import { OWN, type PersonalData } from '../../personal-data';

export const personalData: PersonalData = {
  tables: { calendar_feeds: { ...OWN, export: { without: ['token_hash'] } } },
};
