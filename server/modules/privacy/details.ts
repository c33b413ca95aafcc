import type { Locale } from '@contract/locales';
import type { AuditSubject } from '@contract/rules/audit';

import { wordsFor } from '../../words';

interface Entry {
  subject: AuditSubject;
  details: unknown;
}

/** The messages that could word one value of a detail, best first. Without any, it is a plain number. */
function messagesFor({ subject }: Entry, detail: string, value: string): string[] {
  switch (detail) {
    case 'fields':
      return [`audit:fields.${value}`, `reports:figures.${value}.name`];
    case 'from':
    case 'to':
      return subject === 'application' ? [`applications:status.${value}`] : [];
    case 'status':
      return [`activities:status.${value}`];
    case 'role':
      return [`common:roles.${value}`];
    case 'scopes':
      return [`access:scopes.${value}`];
    case 'kind':
      return [`privacy:kind.${value}`];
    case 'as':
    case 'sections':
    case 'is_only_way':
      return [`audit:values.${detail}.${value}`];
    default:
      return [];
  }
}

/** An entry's details as one line, in the words that the screens use. */
export function wordDetails(locale: Locale, entry: Entry): string {
  const t = wordsFor(locale, 'audit');

  const wordFor = (messages: string[], plain: string) =>
    messages.length === 0 ? plain : t(messages, { defaultValue: plain });

  // The database orders them by length, which would put `to` before `from`.
  return Object.entries(Object(entry.details))
    .toSorted(([one], [other]) => one.localeCompare(other, 'en'))
    .flatMap(([detail, value]) => {
      const values = [value].flat().map(String);
      if (values.length === 0) return [];

      const words = values.map((each) => wordFor(messagesFor(entry, detail, each), each));

      return `${wordFor([`audit:details.${detail}`], detail)}: ${words.join(', ')}`;
    })
    .join(' · ');
}
