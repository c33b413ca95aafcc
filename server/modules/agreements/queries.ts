import { type InferResult, sql } from 'kysely';

import type { ContractVersion, Task, Volunteering } from '@contract/api/agreements';
import { FILE_TYPES } from '@contract/endpoint';
import type { UploadStatus } from '@contract/rules/agreements';
import { ACCEPTED_STATUSES } from '@contract/rules/applications';
import { toHours } from '@contract/rules/hours';
import { hasFlag } from '@contract/tenant';
import { fullName } from '@contract/text';

import { type Actor, personIdOf, requireScope } from '../../actor';
import { lockRecords } from '../../db/records';
import type { Tx } from '../../db/tx';
import { forbidden, found } from '../../refusal';
import { wordsFor } from '../../words';
import { inScope } from '../activities';
import { minutesIn } from '../applications';
import { fileUrl } from '../files';

export const uploadStatus = sql<UploadStatus>`coalesce((
  select state from contracts where application_id = applications.id and state <> 'generated'
  order by id desc limit 1), 'none')`;

export const isAccepted = sql<boolean>`applications.status = any(${ACCEPTED_STATUSES})`;

export const isManagedBy = (tx: Tx, actor: Actor) =>
  sql<boolean>`${inScope(tx, actor, 'agreements.manage', 'activities.id')}`;

type StoredVersion = Omit<ContractVersion, 'name' | 'type' | 'url'> & { name: string | null };

const tasks = sql<Task[]>`(
  select coalesce(json_agg(json_build_object('id', id, 'title', tasks.title, 'completed', is_completed)
    order by id), '[]')
  from tasks where application_id = applications.id)`;

const versions = sql<StoredVersion[]>`(
  select coalesce(json_agg(json_build_object('id', id, 'state', state, 'name', file_name, 'reason', reason,
    'last_modified', last_modified, 'created_at', contracts.created_at) order by id desc), '[]')
  from contracts where application_id = applications.id)`;

/** Seats in organizations' activities. One that was given up stays, if a contract was signed for it. */
export function selectSeats({ db }: Tx) {
  return db
    .selectFrom('applications')
    .innerJoin('activities', 'activities.id', 'applications.activity_id')
    .innerJoin('organizations', 'organizations.id', 'activities.organization_id')
    .innerJoin('people', 'people.id', 'applications.person_id')
    .where(sql<boolean>`(${isAccepted} or ${uploadStatus} <> 'none')`);
}

export function selectVolunteerings(tx: Tx, viewer: Actor) {
  return selectSeats(tx)
    .select([
      'applications.id',
      'applications.person_id as user_id',
      'applications.activity_id',
      'applications.status as status_postulation',
      'applications.pending_confirmation',
      'applications.accepted_terms as terms_description',
    ])
    .select(['people.name', 'people.surname', 'people.email'])
    .select(['business_name as bussiness_name', 'fantasy_name', 'logo'])
    .select(['activities.title', 'activities.status', 'starts_at', 'ends_at'])
    .select(['cancelled_at', 'requires_contract'])
    .select([
      sql<number>`coalesce((select minutes from commitments where application_id = applications.id),
        estimated_minutes, 0)`.as('committed_minutes'),
      minutesIn('validated').as('validated_minutes'),
      minutesIn('pending').as('pending_minutes'),
      tasks.as('tasks'),
      versions.as('versions'),
      uploadStatus.as('upload_status'),
      isManagedBy(tx, viewer).as('can_manage'),
    ]);
}

type Row = InferResult<ReturnType<typeof selectVolunteerings>>[number];

export const generatedName = ({ locale }: Pick<Tx, 'locale'>, volunteeringId: number) =>
  `${wordsFor(locale, 'agreements')('contract.title')} ${volunteeringId}.pdf`;

function presentVersions(tx: Tx, row: Row): ContractVersion[] {
  return row.versions
    .filter(({ state }) => state !== 'generated' || hasFlag(tx.tenant, 'download_contract'))
    .map((version) => ({
      ...version,
      name: version.name ?? generatedName(tx, row.id),
      type: FILE_TYPES.pdf,
      url: `/api/entity/${tx.tenant.id}/contracts/${version.id}`,
      last_modified: new Date(version.last_modified).toISOString(),
      created_at: new Date(version.created_at).toISOString(),
    }));
}

export function presentVolunteering(tx: Tx, row: Row): Volunteering {
  const shown = presentVersions(tx, row);
  const hoursOf = (minutes: number) => (hasFlag(tx.tenant, 'has_hours') ? toHours(minutes) : 0);

  return {
    ...row,
    volunteering_id: row.id,
    name: fullName(row),
    logo: row.logo && fileUrl(tx.tenant, row.logo),
    cancelled: row.cancelled_at !== null,
    awaits_consent: row.pending_confirmation === 'consent',
    from: row.starts_at?.toISOString() ?? null,
    to: row.ends_at?.toISOString() ?? null,
    committed_hours: hoursOf(row.committed_minutes),
    actual_hours: hoursOf(row.validated_minutes),
    pending_hours: hoursOf(row.pending_minutes),
    file: shown.find(({ state }) => state !== 'generated') ?? null,
    versions: shown,
  };
}

/** The one way to a volunteering: it is for its volunteer, its organization's representatives and admins. */
export async function loadVolunteering(tx: Tx, actor: Actor, id: number): Promise<Volunteering> {
  requireScope(tx.tenant, actor, 'agreements.read');

  const row = found(
    await selectVolunteerings(tx, actor).where('applications.id', '=', id).executeTakeFirst(),
  );
  if (!row.can_manage && row.user_id !== personIdOf(actor)) throw forbidden('not_managed');

  return presentVolunteering(tx, row);
}

/** Changes to one volunteering take turns on its application's row. Nothing else is locked. */
export async function lockVolunteering(tx: Tx, actor: Actor, id: number): Promise<Volunteering> {
  await lockRecords(tx, 'applications', [id]);

  return loadVolunteering(tx, actor, id);
}

export const partiesOf = (volunteering: Volunteering, actor: Actor) => ({
  volunteerId: volunteering.user_id,
  activityId: volunteering.activity_id,
  byId: personIdOf(actor),
});

export async function findContract({ db }: Tx, id: number) {
  return found(
    await db
      .selectFrom('contracts')
      .innerJoin('files', 'files.name', 'contracts.file')
      .select(['application_id', 'file', 'bytes'])
      .where('id', '=', id)
      .executeTakeFirst(),
  );
}
