import type { Volunteering } from '@contract/api/agreements';
import { languageTag } from '@contract/locales';
import {
  type Particulars,
  type Placeholder,
  PLACEHOLDERS,
} from '@contract/rules/contract-template';
import { lastMoment } from '@contract/time';

import { digest } from '../../db/secrets';
import type { Tx } from '../../db/tx';
import { wordsFor } from '../../words';

/** What is not on record is left to be filled in by hand. */
const BLANK = '____________________';

// A contract is in its template's language, which is the programme's, whoever asks for it.

const datesOf = ({ tenant }: Tx) =>
  new Intl.DateTimeFormat(languageTag(tenant.language), {
    dateStyle: 'long',
    timeZone: tenant.time_zone,
  });

export async function particularsOf(tx: Tx, volunteering: Volunteering): Promise<Particulars> {
  const t = wordsFor(tx.tenant.language, 'contracts');
  const { from, to, tasks, committed_hours: hours } = volunteering;

  const { id_type, id_number, tax_id, address } = await tx.db
    .selectFrom('applications')
    .innerJoin('people', 'people.id', 'applications.person_id')
    .innerJoin('activities', 'activities.id', 'applications.activity_id')
    .innerJoin('organizations', 'organizations.id', 'activities.organization_id')
    .select(['id_type', 'id_number', 'tax_id', 'organizations.address'])
    .where('applications.id', '=', volunteering.id)
    .executeTakeFirstOrThrow();

  const values: Record<Placeholder, string> = {
    volunteer: volunteering.name,
    volunteer_id: id_type && id_number ? `${id_type} ${id_number}` : BLANK,
    volunteer_email: volunteering.email ?? BLANK,
    organization: volunteering.bussiness_name,
    trade_name: volunteering.fantasy_name || volunteering.bussiness_name,
    tax_id: tax_id || BLANK,
    address: address || BLANK,
    programme: tx.tenant.name,
    activity: volunteering.title,
    period:
      from && to ? datesOf(tx).formatRange(new Date(from), lastMoment(to)) : t('pdf.openEnded'),
    hours: hours > 0 ? t('pdf.hours', { hours }) : t('pdf.toBeAgreed'),
    tasks: tasks.map(({ title }) => `• ${title}`).join('\n') || t('pdf.noTasks'),
    terms: volunteering.terms_description || t('pdf.noTerms'),
    date: datesOf(tx).format(tx.now),
  };

  return (name) => values[name];
}

export function sampleParticulars({ tenant }: Tx): Particulars {
  const t = wordsFor(tenant.language, 'contracts');

  return (name) => (name === 'programme' ? tenant.name : t(`samples.${name}`));
}

/** Equal for two contracts that say the same, whichever day each was drawn. */
export const fingerprintOf = (particulars: Particulars) =>
  digest(JSON.stringify(PLACEHOLDERS.filter((name) => name !== 'date').map(particulars)));
