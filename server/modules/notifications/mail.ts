import { CALENDAR_KINDS, MAIL_TOPICS, type MailTopic, TOPICS } from '@contract/rules/notifications';

import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { found } from '../../refusal';
import { wordsFor } from '../../words';
import { calendarAttachments } from '../calendars';
import { issueLink, mailWriter, spendLink } from '../mail';
import { reminderPartsOf } from './reminders';
import { presentNotification, selectNotifications } from './wording';

const UNSUBSCRIBE_HOURS = 90 * 24;

export const notificationWriter = mailWriter('notification', async (tx, mail, address) => {
  const t = wordsFor(tx.locale, 'notices');
  const row = found(
    await selectNotifications(tx)
      .where('notifications.id', '=', mail.notification_id)
      .executeTakeFirst(),
  );

  const { title, text, quote, url } = presentNotification(tx, row);
  const topic = TOPICS[row.kind];
  const onSite = (path: string) => new URL(path, tx.tenant.public_url).href;

  const parts =
    row.kind === 'reminder' ? await reminderPartsOf(tx, row, address) : { paragraphs: [] };
  if (!parts) return undefined;

  const unsubscribeLink = (destination: MailTopic) =>
    issueLink(tx, {
      purpose: 'unsubscribe',
      hours: UNSUBSCRIBE_HOURS,
      personId: row.person_id,
      address,
      destination,
    });

  return {
    ...parts,
    subject: title,
    paragraphs: [text, ...parts.paragraphs],
    quote,
    action: { label: t('mail.open'), url: onSite(url) },
    attachments:
      row.activity_id !== null && CALENDAR_KINDS.includes(row.kind)
        ? await calendarAttachments(tx, row.person_id, row.activity_id)
        : [],
    optOut: topic
      ? { label: t('mail.unsubscribe'), url: await unsubscribeLink(topic) }
      : { label: t('mail.always'), url: onSite('/notifications?tab=mail') },
  };
});

export async function mutedTopicsOf({ db }: Tx, personId: number): Promise<MailTopic[]> {
  const rows = await db
    .selectFrom('muted_topics')
    .select('topic')
    .where('person_id', '=', personId)
    .execute();

  return MAIL_TOPICS.filter((each) => rows.some(({ topic }) => topic === each));
}

async function mute({ db }: Tx, personIds: number[], topics: readonly MailTopic[]): Promise<void> {
  const rows = personIds.flatMap((personId) =>
    topics.map((topic) => ({ person_id: personId, topic })),
  );
  if (rows.length === 0) return;

  await db
    .insertInto('muted_topics')
    .values(rows)
    .onConflict((clash) => clash.doNothing())
    .execute();
}

export async function chooseMail(
  tx: Tx,
  personIds: number[],
  muted: readonly MailTopic[],
): Promise<void> {
  await tx.db.deleteFrom('muted_topics').where(isAnyOf('person_id', personIds)).execute();
  await mute(tx, personIds, muted);
}

export async function unsubscribe(tx: Tx, token: string): Promise<MailTopic> {
  const { personId, destination } = await spendLink(tx, 'unsubscribe', token);
  const topic = found(MAIL_TOPICS.find((each) => each === destination));

  await mute(tx, [personId], [topic]);

  return topic;
}
