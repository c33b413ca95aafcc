import { CalendarPlus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';

import { listSlots } from '@/features/shifts/model';
import { useRead } from '@/store/use-operation';
import { Button } from '@/ui/Button';
import { FilterCheck } from '@/ui/FilterControls';
import { Row, Stack } from '@/ui/layout';
import { EmptyState, Loadable, Skeleton } from '@/ui/States';
import type { Activity } from '@contract/api/activities';
import type { Slot } from '@contract/api/shifts';
import { ActivityStatus } from '@contract/rules/activities';

import { SlotDialog } from './SlotDialog';
import { SlotTable } from './SlotTable';

/** With more than this many, those that are over start out of sight. */
const SHORT_LIST = 10;

export function ActivitySlots({ activity }: { activity: Activity }) {
  const { t } = useTranslation('shifts');
  const read = useRead(listSlots, { id: activity.id });
  const [showsPast, setShowsPast] = useState(false);

  // In the address, so that the editor can lead straight to the dialog.
  const [params, setParams] = useSearchParams();
  const isAdding = params.has('add');
  const setAdding = (isOn: boolean) =>
    setParams(isOn ? 'tab=shifts&add' : 'tab=shifts', { replace: true });

  const add = activity.cancelled_at === null && activity.status !== ActivityStatus.archived && (
    <Button variant="soft" icon={CalendarPlus} onClick={() => setAdding(true)}>
      {t('manage.add')}
    </Button>
  );

  function renderList(slots: Slot[]) {
    const upcoming = slots.filter(({ is_over }) => !is_over);
    const foldsPast = slots.length > SHORT_LIST && ![0, slots.length].includes(upcoming.length);

    return (
      <Stack>
        <Row gap="md">
          {add}
          {foldsPast && (
            <FilterCheck label={t('manage.showPast')} isOn={showsPast} onChange={setShowsPast} />
          )}
        </Row>
        <SlotTable activity={activity} slots={foldsPast && !showsPast ? upcoming : slots} />
      </Stack>
    );
  }

  return (
    <>
      <Loadable read={read} skeleton={<Skeleton height="20rem" />}>
        {({ data }) =>
          data.length === 0 ? (
            <EmptyState title={t('manage.noneTitle')} text={t('manage.noneText')} action={add} />
          ) : (
            renderList(data)
          )
        }
      </Loadable>

      {isAdding && <SlotDialog activity={activity} onClose={() => setAdding(false)} />}
    </>
  );
}
