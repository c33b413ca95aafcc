import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useUser } from '@/store/hooks';
import { useCommand } from '@/store/use-command';
import { useRead } from '@/store/use-operation';
import { Button } from '@/ui/Button';
import { Card, Note, Row } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';
import type { Activity } from '@contract/api/activities';
import type { Slot } from '@contract/api/shifts';
import { CURRENT_STATUSES } from '@contract/rules/activities';

import { listSlots, setWholeSeries } from '../operations';
import { SlotRow } from './SlotRow';
import styles from './slots.module.css';

const SHOWN_AT_FIRST = 6;

function SeriesSwitch({ activity }: { activity: Activity }) {
  const { t } = useTranslation('shifts');
  const user = useUser();
  const isOn = activity.slot_summary?.whole_series ?? false;
  const send = useCommand(setWholeSeries, () => t(isOn ? 'series.left' : 'series.joined'));

  return (
    <Row gap="md">
      <Note>{t(isOn ? 'series.on' : 'series.off')}</Note>
      <Button
        variant="outline"
        size="sm"
        onClick={() => send({ user_id: user.id, activity_id: activity.id, whole_series: !isOn })}
      >
        {t(isOn ? 'series.leave' : 'series.join')}
      </Button>
    </Row>
  );
}

function Schedule({ activity, slots }: { activity: Activity; slots: Slot[] }) {
  const { t } = useTranslation('shifts');
  const [showsAll, setShowsAll] = useState(false);

  const upcoming = slots.filter(({ is_over }) => !is_over);
  const first = (upcoming.length > 0 ? upcoming : slots).slice(0, SHOWN_AT_FIRST);
  const mayChange =
    activity.activity_user_id !== null && CURRENT_STATUSES.includes(activity.status);

  return (
    <>
      {mayChange && upcoming.length > 0 && <SeriesSwitch activity={activity} />}

      <ul className={styles.schedule}>
        {(showsAll ? slots : first).map((slot) => (
          <SlotRow key={slot.id} {...{ activity, slot, slots, mayChange }} />
        ))}
      </ul>

      {first.length < slots.length && (
        <Row>
          <Button
            variant="quiet"
            size="sm"
            aria-expanded={showsAll}
            onClick={() => setShowsAll(!showsAll)}
          >
            {showsAll ? t('showFewer') : t('showAll', { total: slots.length })}
          </Button>
        </Row>
      )}
    </>
  );
}

/** An activity's shifts. Whoever is enrolled adds, gives up and swaps them here. */
export function SlotSchedule({ activity }: { activity: Activity }) {
  const { t } = useTranslation('shifts');
  const read = useRead(listSlots, { id: activity.id });

  return (
    <Card title={t('title')}>
      <Loadable read={read} skeleton={<Skeleton height="18rem" />}>
        {({ data }) => <Schedule activity={activity} slots={data} />}
      </Loadable>
    </Card>
  );
}
