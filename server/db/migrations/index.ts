import { tenants } from './001-tenants';
import { people } from './002-people';
import { activities } from './003-activities';
import { applications } from './004-applications';
import { hours } from './005-hours';
import { accounts } from './006-accounts';
import { profiles } from './007-profiles';
import { discovery } from './008-discovery';
import { outcomes } from './009-outcomes';
import { notifications } from './010-notifications';
import { guides } from './011-guides';
import { classroom } from './012-classroom';
import { certificates } from './013-certificates';
import { chat } from './014-chat';
import { community } from './015-community';
import { talents } from './016-talents';
import { impact } from './017-impact';
import { premium } from './018-premium';
import { agreements } from './019-agreements';
import { roster } from './020-roster';
import { reports } from './021-reports';
import { privacy } from './022-privacy';
import { access } from './023-access';
import { shifts } from './024-shifts';
import { families } from './025-families';
import { calendars } from './026-calendars';
import { checkin } from './027-checkin';

/** They run in the order of their names. A released migration is never edited: add another. */
export const MIGRATIONS: Record<string, string> = {
  '001-tenants': tenants,
  '002-people': people,
  '003-activities': activities,
  '004-applications': applications,
  '005-hours': hours,
  '006-accounts': accounts,
  '007-profiles': profiles,
  '008-discovery': discovery,
  '009-outcomes': outcomes,
  '010-notifications': notifications,
  '011-guides': guides,
  '012-classroom': classroom,
  '013-certificates': certificates,
  '014-chat': chat,
  '015-community': community,
  '016-talents': talents,
  '017-impact': impact,
  '018-premium': premium,
  '019-agreements': agreements,
  '020-roster': roster,
  '021-reports': reports,
  '022-privacy': privacy,
  '023-access': access,
  '024-shifts': shifts,
  '025-families': families,
  '026-calendars': calendars,
  '027-checkin': checkin,
};
