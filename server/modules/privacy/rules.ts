import type { PersonalData, TableRule } from '../../personal-data';
import { personalData as accounts } from '../accounts';
import { personalData as activities } from '../activities';
import { personalData as agreements } from '../agreements';
import { personalData as applications } from '../applications';
import { personalData as attendance } from '../attendance';
import { personalData as audit } from '../audit';
import { personalData as calendars } from '../calendars';
import { personalData as certificates } from '../certificates';
import { personalData as chat } from '../chat';
import { personalData as classroom } from '../classroom';
import { personalData as community } from '../community';
import { personalData as discovery } from '../discovery';
import { personalData as families } from '../families';
import { personalData as files } from '../files';
import { personalData as guides } from '../guides';
import { personalData as hours } from '../hours';
import { personalData as impact } from '../impact';
import { personalData as keys } from '../keys';
import { personalData as mail } from '../mail';
import { personalData as moderation } from '../moderation';
import { personalData as notifications } from '../notifications';
import { personalData as organizations } from '../organizations';
import { personalData as people } from '../people';
import { personalData as places } from '../places';
import { personalData as premium } from '../premium';
import { personalData as profile } from '../profile';
import { personalData as proposals } from '../proposals';
import { personalData as questions } from '../questions';
import { personalData as registrations } from '../registrations';
import { personalData as reports } from '../reports';
import { personalData as results } from '../results';
import { personalData as roster } from '../roster';
import { personalData as session } from '../session';
import { personalData as shifts } from '../shifts';
import { personalData as sso } from '../sso';
import { personalData as surveys } from '../surveys';
import { personalData as talents } from '../talents';
import { personalData as tenant } from '../tenant';
import { personalData as twostep } from '../twostep';
import { personalData as privacy } from './personal-data';

/** In the order of the modules. A test fails when a table that refers to people is in none of them. */
const MODULES: PersonalData[] = [
  audit,
  files,
  tenant,
  people,
  premium,
  places,
  organizations,
  questions,
  mail,
  session,
  twostep,
  accounts,
  sso,
  keys,
  profile,
  activities,
  applications,
  shifts,
  families,
  calendars,
  hours,
  attendance,
  surveys,
  results,
  guides,
  classroom,
  certificates,
  proposals,
  agreements,
  chat,
  discovery,
  community,
  talents,
  moderation,
  reports,
  impact,
  registrations,
  roster,
  notifications,
  privacy,
];

const rulesOf = ({ tables = {} }: PersonalData) => Object.entries<TableRule>(tables);

export const TABLE_RULES = MODULES.flatMap(rulesOf);

/** A later module's rows point to an earlier one's, and so go first. */
export const ERASING_ORDER = MODULES.toReversed().flatMap(rulesOf);

export const MENTIONS = MODULES.flatMap(({ mentions = {} }) => Object.entries<string[]>(mentions));
