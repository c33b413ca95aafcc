import type { InferResult } from 'kysely';

import type { MailKind } from '@contract/api/admin/mail';
import { languageTag } from '@contract/locales';
import { localeFor } from '@contract/tenant';
import type { Tenant } from '@contract/tenant-settings';
import { fullName } from '@contract/text';

import type { LinkPurpose } from '../../db/tables/accounts';
import type { Tx } from '../../db/tx';
import type { Subscriber } from '../../events';
import { type Letter, letterHtml, letterText } from '../../mail/letter';
import type { Message } from '../../mail/mailer';
import { wordsFor } from '../../words';
import { issueLink } from './links';
import type { selectMails } from './queries';

const WEEK_HOURS = 7 * 24;

const LINKS: Partial<
  Record<MailKind, { purpose: Exclude<LinkPurpose, 'unsubscribe' | 'seat'>; hours: number }>
> = {
  invitation: { purpose: 'password', hours: WEEK_HOURS },
  reminder: { purpose: 'password', hours: WEEK_HOURS },
  welcome: { purpose: 'password', hours: WEEK_HOURS },
  reset: { purpose: 'password', hours: 2 },
  accountExists: { purpose: 'password', hours: 2 },
  signIn: { purpose: 'sign-in', hours: 24 },
  confirmEmail: { purpose: 'email', hours: 24 },
};

const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ');

export const senderOf = (tenant: Tenant) => ({
  name: oneLine(tenant.name),
  address: `no-reply@${new URL(tenant.public_url).hostname}`,
});

type MailRow = InferResult<ReturnType<typeof selectMails>>[number];

/** Words the body of a mail in the recipient's language, or gives nothing where it no longer holds. */
type Writer = (
  tx: Tx,
  mail: MailRow,
  address: string,
) => Promise<Omit<Letter, 'language' | 'brand' | 'footer'> | undefined>;

const writers = new Map<MailKind, Writer>();

/** Lets a later module word the mail of a kind of its own. */
export const mailWriter = (kind: MailKind, write: Writer): Subscriber => ({
  connect: () => void writers.set(kind, write),
});

/** Mail about an account, with a fresh link if its kind has one. */
const writeAccountMail: Writer = async (
  tx,
  { kind, person_id: personId, destination },
  address,
) => {
  if (kind === 'notification') throw new Error('No module words notifications.');

  const t = wordsFor(tx.locale, 'mail');
  const names = { programme: oneLine(tx.tenant.name) };
  const body = {
    subject: t(`letters.${kind}.subject`, names),
    paragraphs: [t(`letters.${kind}.text`, names)],
  };

  const link = LINKS[kind];
  if (!link || personId === null) return body;

  return {
    ...body,
    action: {
      label: t(`actions.${link.purpose}`),
      url: await issueLink(tx, { ...link, personId, address, destination }),
      note:
        link.hours > 24
          ? t('expiresInDays', { days: link.hours / 24 })
          : t('expiresInHours', { hours: link.hours }),
    },
  };
};

export async function compose(
  tx: Tx,
  mail: MailRow,
  address: string,
): Promise<Message | undefined> {
  const { tenant } = tx;
  const locale = localeFor(tenant, mail.locale);
  const t = wordsFor(locale, 'mail');
  const names = { name: oneLine(mail.name), programme: oneLine(tenant.name) };

  const write = writers.get(mail.kind) ?? writeAccountMail;
  const body = await write({ ...tx, locale }, mail, address);
  if (!body) return undefined;

  const letter: Letter = {
    ...body,
    language: languageTag(locale),
    brand: { name: names.programme, color: tenant.brand_color },
    subject: oneLine(body.subject),
    paragraphs: [t('greeting', names), ...body.paragraphs],
    footer: t('footer', names),
  };

  return {
    from: senderOf(tenant),
    to: { name: oneLine(fullName(mail)), address },
    subject: letter.subject,
    text: letterText(letter),
    html: letterHtml(letter),
    ...(letter.attachments?.length && { attachments: letter.attachments }),
    ...(letter.optOut && { headers: { 'List-Unsubscribe': `<${letter.optOut.url}>` } }),
  };
}
