import { renderHook } from '@testing-library/react';

import { useFormat } from '@/ui/format';
import { useSite } from '@/ui/site';

jest.mock('@/ui/site');
jest.mock('react-i18next', () => ({ useTranslation: () => ({ i18n: { language: 'en' } }) }));

const [FROM, TO] = ['2026-03-21T16:00:00Z', '2026-03-21T19:00:00Z'];
const OWN_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

function formatIn(zone: string) {
  jest.mocked(useSite).mockReturnValue({ time_zone: zone });

  return renderHook(useFormat).result.current;
}

test('a time names the tenant’s zone to a reader whose clock differs', () => {
  const format = formatIn('Pacific/Marquesas');

  expect(format.times(FROM, TO)).toMatch(
    /^6:30\sAM\s–\u2060\s9:30\sAM \(Marquesas Time, GMT-9:30\)$/,
  );
  expect(format.dateTime(FROM)).toMatch(/6:30\sAM \(Marquesas Time, GMT-9:30\)$/);
});

test('it names none to a reader whose clock agrees', () => {
  const format = formatIn(OWN_ZONE);

  expect(format.times(FROM, TO) + format.dateTime(FROM)).not.toContain('(');
});

test('a span of time has no place where a line could break', () => {
  expect(formatIn(OWN_ZONE).times(FROM, TO)).not.toMatch(/ |–(?!\u2060)/);
});
