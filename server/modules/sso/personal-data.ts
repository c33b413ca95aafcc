import { OWN, type PersonalData } from '../../personal-data';

export const personalData: PersonalData = { tables: { sso_identities: OWN } };
