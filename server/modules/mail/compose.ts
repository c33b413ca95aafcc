import type { InferResult } from 'kysely';

import type { MailKind } from '@contract/api/admin/mail';
import { languageTag, matchLocale } from '@contract/locales';
import { spokenLocales } from '@contract/tenant';
import { fullName } from '@contract/text';

import type { LinkPurpose } from '../../db/tables/accounts';
import type { Tx } from '../../db/tx';
import { type Letter, letterHtml, letterText } from '../../mail/letter';
import type { Message } from '../../mail/mailer';
import { wordsFor } from '../../words';
import { issueLink } from './links';
import type { selectMails } from './queries';

const WEEK_HOURS = 7 * 24;

const LINKS: Partial<Record<MailKind, { purpose: LinkPurpose; hours: number }>> = {
  invitation: { purpose: 'password', hours: WEEK_HOURS },
  welcome: { purpose: 'password', hours: WEEK_HOURS },
  reset: { purpose: 'password', hours: 2 },
  accountExists: { purpose: 'password', hours: 2 },
  signIn: { purpose: 'sign-in', hours: 24 },
  confirmEmail: { purpose: 'email', hours: 24 },
};

const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ');

type MailRow = InferResult<ReturnType<typeof selectMails>>[number];

/** Words a mail in its recipient's language, with a fresh link if its kind has one. */
export async function compose(tx: Tx, mail: MailRow, address: string): Promise<Message> {
  const { tenant } = tx;
  const locale = matchLocale(mail.locale ?? '', spokenLocales(tenant)) ?? tenant.language;
  const t = wordsFor(locale, 'mail');
  const names = { name: oneLine(mail.name), programme: oneLine(tenant.name) };

  const letter: Letter = {
    language: languageTag(locale),
    brand: { name: names.programme, color: tenant.brand_color },
    subject: t(`letters.${mail.kind}.subject`, names),
    paragraphs: [t('greeting', names), t(`letters.${mail.kind}.text`, names)],
    footer: t('footer', names),
  };

  const link = LINKS[mail.kind];

  if (link && mail.person_id !== null) {
    letter.action = {
      label: t(`actions.${link.purpose}`),
      url: await issueLink(tx, {
        ...link,
        personId: mail.person_id,
        address,
        destination: mail.destination,
      }),
      note:
        link.hours > 24
          ? t('expiresInDays', { days: link.hours / 24 })
          : t('expiresInHours', { hours: link.hours }),
    };
  }

  return {
    from: { name: names.programme, address: `no-reply@${new URL(tenant.public_url).hostname}` },
    to: { name: oneLine(fullName(mail)), address },
    subject: letter.subject,
    text: letterText(letter),
    html: letterHtml(letter),
  };
}
