import { type InferResult, sql } from 'kysely';

import type { Notification } from '@contract/api/notifications';
import { languageTag } from '@contract/locales';
import { titleOf } from '@contract/rules/calendars';
import { certificatePathOf } from '@contract/rules/certificates';
import { CONTRACT_KINDS, type NotificationKind, TOPICS } from '@contract/rules/notifications';
import { fullName } from '@contract/text';
import { zoneName } from '@contract/time';

import { isAnyOf } from '../../db/lists';
import type { DigestCounts } from '../../db/tables/notifications';
import type { Tx } from '../../db/tx';
import { wordsFor } from '../../words';

// The slot that it is about, or else the first of the person's that was ahead when they were told.
const start = sql<Date | null>`coalesce(slots.starts_at, (
  select min(booked.starts_at) from applications
  join bookings on application_id = applications.id and bookings.state <> 'released'
  join slots as booked on booked.id = bookings.slot_id and booked.cancelled_at is null
  where applications.activity_id = activities.id and applications.person_id = notifications.person_id
    and booked.ends_at > notifications.created_at), activities.starts_at)`;

/** The family whom the person of a column takes along to a row of `slots`. */
export const partyIn = (personColumn: string) => sql<string[]>`array(
  select member.name from applications as own
  join applications as along on along.booked_with = own.id
  join bookings on application_id = along.id and bookings.slot_id = slots.id and bookings.state = 'seated'
  join people as member on member.id = along.person_id
  where own.activity_id = activities.id and own.person_id = ${sql.ref(personColumn)}
  order by member.sort_name)`;

/** Notifications, with what they point to as it is now. */
export function selectNotifications({ db }: Tx) {
  return db
    .selectFrom('notifications')
    .leftJoin('activities', 'activities.id', 'notifications.activity_id')
    .leftJoin('slots', 'slots.id', 'notifications.slot_id')
    .leftJoin('activity_messages', 'activity_messages.id', 'notifications.message_id')
    .leftJoin('hour_entries', 'hour_entries.id', 'notifications.entry_id')
    .leftJoin('people as actor', 'actor.id', 'notifications.actor_id')
    .leftJoin('proposals', (join) =>
      join
        .onRef('proposals.id', '=', 'notifications.subject_id')
        .on('notifications.kind', '=', 'proposalReturned'),
    )
    .leftJoin('contracts', (join) =>
      join
        .onRef('contracts.id', '=', 'notifications.subject_id')
        .on(isAnyOf('notifications.kind', CONTRACT_KINDS)),
    )
    .leftJoin('applications as seat', 'seat.id', 'contracts.application_id')
    .leftJoin('people as signer', 'signer.id', 'seat.person_id')
    .selectAll('notifications')
    .select(['activities.title', 'activities.short_description', 'slots.title as slot_title'])
    .select([start.as('starts_at'), partyIn('notifications.person_id').as('party')])
    .select(['activity_messages.body', 'hour_entries.reason', 'actor.name', 'actor.surname'])
    .select(['proposals.note', 'contracts.reason as rejection', 'contracts.application_id'])
    .select([
      'signer.id as signer_id',
      'signer.name as signer_name',
      'signer.surname as signer_surname',
    ]);
}

type Row = InferResult<ReturnType<typeof selectNotifications>>[number];

const isAboutHours = (kind: NotificationKind) => kind.startsWith('hours');

/** A volunteer finds an agreement among their own, and anyone else in the management table. */
function agreementUrl(row: Row): string {
  const page =
    row.signer_id === null || row.signer_id === row.person_id ? 'agreements' : 'management';

  return `/${page}?volunteering_id=${row.application_id ?? row.subject_id}`;
}

function urlOf(row: Row): string {
  const { kind, activity_id: activityId, subject_id: subjectId, counts } = row;

  if (TOPICS[kind] === 'agreements') return agreementUrl(row);
  if (TOPICS[kind] === 'proposals')
    return activityId ? `/admin/activities/${activityId}` : '/admin/organization';
  if (isAboutHours(kind)) return '/horas';
  if (kind === 'leadNamed') return '/passes';
  if (kind === 'certified' && activityId) return certificatePathOf(activityId);
  if (kind === 'postCommented') return `/community/${subjectId}`;
  if (kind === 'profileCommented') return `/profile/${subjectId}`;
  if (kind === 'requestAnswered') return '/my-data';
  if (TOPICS[kind] === 'plan') return '/plan';
  if (counts) return counts.applications > 0 ? '/admin/applications' : '/admin/hours';

  return `/detail/${activityId}${kind === 'surveyDue' ? '?comment_activity=1' : ''}`;
}

function startOf({ locale, tenant }: Tx, { starts_at }: Row): string {
  if (!starts_at) return wordsFor(locale, 'activities')('continuous');

  const language = languageTag(locale);
  const time = new Intl.DateTimeFormat(language, {
    dateStyle: 'full',
    timeStyle: 'short',
    timeZone: tenant.time_zone,
  }).format(starts_at);

  return `${time} (${zoneName(language, tenant.time_zone, starts_at)})`;
}

function digestText({ locale }: Tx, counts: DigestCounts | null): string {
  const t = wordsFor(locale, 'notices');

  return (['applications', 'urgent', 'hours'] as const)
    .flatMap((part) => (counts?.[part] ? t(`digest.${part}`, { count: counts[part] }) : []))
    .join(' ');
}

function textOf(tx: Tx, row: Row, replace: Record<string, string | null>): string {
  if (row.kind === 'digest') return digestText(tx, row.counts);

  const t = wordsFor(tx.locale, 'notices');
  const text = t(`${row.kind}.text`, { replace });
  if (row.kind !== 'reminder' || row.party.length === 0) return text;

  const names = new Intl.ListFormat(languageTag(tx.locale)).format(row.party);

  return `${text} ${t('reminder.party', { names })}`;
}

export function presentNotification(tx: Tx, row: Row): Notification {
  const t = wordsFor(tx.locale, 'notices');

  const replace = {
    title: titleOf(row),
    summary: row.short_description,
    start: startOf(tx, row),
    volunteer: fullName({ name: row.signer_name ?? '', surname: row.signer_surname ?? '' }),
    by: row.name ? fullName({ name: row.name, surname: row.surname ?? '' }) : tx.tenant.name,
  };

  return {
    id: row.id,
    kind: row.kind,
    title: t(`${row.kind}.title`, { replace }),
    text: textOf(tx, row, replace),
    quote:
      row.body ||
      row.reason ||
      row.note ||
      (row.kind === 'contractRejected' ? row.rejection : null),
    url: urlOf(row),
    created_at: row.created_at.toISOString(),
    read_at: row.read_at?.toISOString() ?? null,
  };
}
