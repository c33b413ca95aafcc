import { useTranslation } from 'react-i18next';

import { BookingBadge, useSlotText } from '@/features/shifts/ui';
import { Note, Row, Stack } from '@/ui/layout';
import type { ApplicationRow } from '@contract/api/admin/applications';

type Props = { application: Pick<ApplicationRow, 'slots' | 'whole_series'> };

/** An application's shifts in one line. */
export function SlotsInBrief({ application: { slots, whole_series } }: Props) {
  const { t } = useTranslation('shifts');
  const text = useSlotText();

  const [first] = slots;
  if (!first) return null;

  const count = slots.length;
  if (whole_series) return <Note>{t('review.series', { count })}</Note>;

  return <Note>{count === 1 ? text.name(first) : t('review.some', { total: count })}</Note>;
}

export function BookedSlots({ application }: Props) {
  const text = useSlotText();

  return (
    <Stack gap="xs">
      {application.whole_series && <SlotsInBrief application={application} />}
      {application.slots.map((slot) => (
        <Row key={slot.id}>
          {text.name(slot)}
          <BookingBadge booking={slot} />
        </Row>
      ))}
    </Stack>
  );
}
