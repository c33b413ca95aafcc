import { useTranslation } from 'react-i18next';

import { Badge, type Tone } from '@/ui/Badge';
import type { Column } from '@/ui/DataTable';
import { useFormat } from '@/ui/format';
import { Note } from '@/ui/layout';
import type { HoursEntry } from '@contract/api/hours';
import type { HoursState } from '@contract/rules/hours';

const TONES: Record<HoursState, Tone> = {
  pending: 'warning',
  validated: 'success',
  rejected: 'danger',
  voided: 'neutral',
};

/** The columns that an entry has both for its volunteer and for a manager. */
export function useEntryColumns(): Column<HoursEntry>[] {
  const { t } = useTranslation('hours');
  const format = useFormat();

  return [
    { header: t('day'), sort: 'activity_day', cell: (entry) => format.day(entry.activity_day) },
    {
      header: t('time'),
      sort: 'hours',
      cell: (entry) => (
        <>
          <strong>{format.duration(entry.hours)}</strong>
          {entry.paid_time && <Note>{t('paidTime')}</Note>}
        </>
      ),
    },
    {
      header: t('commentary'),
      kind: 'text',
      cell: ({ commentary, reason, original_hours: original }) => (
        <>
          {commentary}
          {original !== null && <Note>{t('corrected', { time: format.duration(original) })}</Note>}
          {reason && <Note>{t('reason', { reason })}</Note>}
        </>
      ),
    },
    {
      header: t('validation'),
      cell: ({ state }) => <Badge tone={TONES[state]}>{t(`state.${state}`)}</Badge>,
    },
  ];
}
