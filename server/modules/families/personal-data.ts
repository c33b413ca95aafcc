import type { PersonalData } from '../../personal-data';

export const personalData: PersonalData = {};
