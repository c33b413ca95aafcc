import { ScanLine } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';

import { useRead } from '@/store/use-operation';
import { ButtonLink } from '@/ui/Button';
import { FilterBar, FilterSelect } from '@/ui/FilterControls';
import { useFormat } from '@/ui/format';
import { Stack } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';
import { currentParams } from '@/ui/use-url-query';
import type { Activity } from '@contract/api/activities';
import type { AttendedSlot } from '@contract/api/admin/attendance';

import { listAttendedSlots } from '../operations';
import styles from './AttendanceList.module.css';
import { SlotAttendance } from './SlotAttendance';

/** Attendance is taken slot by slot. The chosen one is kept in the address. */
export function AttendanceList({ activity }: { activity: Activity }) {
  const { t } = useTranslation('attendance');
  const format = useFormat();
  const [params, setParams] = useSearchParams();
  const read = useRead(listAttendedSlots, { id: activity.id });

  function choose(slotId: string) {
    const next = currentParams();

    next.set('slot', slotId);
    next.delete('page');
    setParams(next, { replace: true });
  }

  const optionOf = ({ id, title, starts_at }: AttendedSlot) => ({
    value: String(id),
    label: [starts_at && format.dateTime(starts_at), title].filter(Boolean).join(' · '),
  });

  return (
    <Loadable read={read} skeleton={<Skeleton height="20rem" />}>
      {({ data: slots }) => {
        const slot =
          slots.find(({ id }) => String(id) === params.get('slot')) ??
          slots.find((each) => each.is_current);
        if (!slot) return null;

        return (
          <Stack>
            <FilterBar>
              {slots.length > 1 && (
                <div className={styles.picker}>
                  <FilterSelect
                    label={t('shift')}
                    options={slots.map(optionOf)}
                    value={String(slot.id)}
                    onChange={choose}
                  />
                </div>
              )}
              {slot.cancelled_at === null && (
                <ButtonLink variant="outline" icon={ScanLine} to={`/checkin/${slot.id}`}>
                  {t('atTheDoor')}
                </ButtonLink>
              )}
            </FilterBar>
            <SlotAttendance key={slot.id} activity={activity} slot={slot} />
          </Stack>
        );
      }}
    </Loadable>
  );
}
