import { useTranslation } from 'react-i18next';

import { useRead } from '@/store/use-operation';
import { GroupFrame, useFormField } from '@/ui/form/Field';
import { Stack } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';
import type { Slot } from '@contract/api/shifts';
import { seatsLeft } from '@contract/rules/activities';

import type { SlotChoice } from '../choice';
import { listSlots } from '../operations';
import styles from './slots.module.css';
import { useSlotText } from './use-slot-text';

interface Props {
  activityId: number;
  /** A manager also gives seats in shifts that are over, and puts nobody in line. */
  isManager?: boolean;
  /** The viewer's other commitments, each with the shifts that it clashes with. */
  overlaps?: { title: string; slot_ids: number[] }[];
}

interface Controlled {
  choice: SlotChoice;
  onChange(choice: SlotChoice): void;
}

function Options({
  slots,
  choice,
  onChange,
  isManager,
  overlaps = [],
}: Omit<Props, 'activityId'> & Controlled & { slots: Slot[] }) {
  const { t } = useTranslation('shifts');
  const text = useSlotText();

  const upcomingIds = slots.flatMap(({ id, is_over }) => (is_over ? [] : id));
  const ids = choice === 'all' ? upcomingIds : choice;

  const toggle = (id: number) =>
    onChange(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);

  function warningsOf(slot: Slot): string[] {
    const clashes = overlaps.filter(({ slot_ids }) => slot_ids.includes(slot.id));
    const waits = !isManager && ids.includes(slot.id) && seatsLeft(slot) === 0;

    return [
      ...(waits ? [t('pick.waits')] : []),
      ...clashes.map(({ title }) => t('pick.clashes', { title })),
    ];
  }

  return (
    <Stack gap="sm">
      {upcomingIds.length > 0 && (
        <label className={styles.option}>
          <input
            type="checkbox"
            checked={choice === 'all'}
            onChange={() => onChange(choice === 'all' ? [] : 'all')}
          />
          <span className={styles.lines}>
            <strong>{t('pick.all')}</strong>
            <small>{t('pick.allHint')}</small>
          </span>
        </label>
      )}

      <div className={styles.options}>
        {slots.map((slot) => (
          <label key={slot.id} className={styles.option}>
            <input
              type="checkbox"
              checked={ids.includes(slot.id)}
              onChange={() => toggle(slot.id)}
            />
            <span className={styles.lines}>
              {text.when(slot)}
              <small>
                {[text.about(slot), slot.is_over ? t('over') : text.seats(slot)]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
              {warningsOf(slot).map((warning) => (
                <small key={warning} className={styles.warning}>
                  {warning}
                </small>
              ))}
            </span>
          </label>
        ))}
      </div>
    </Stack>
  );
}

/** Ticks some shifts of an activity, or the whole series. */
export function SlotPicker({ activityId, ...props }: Props & Controlled) {
  const read = useRead(listSlots, { id: activityId });

  return (
    <Loadable read={read} skeleton={<Skeleton height="14rem" />}>
      {({ data }) => {
        const live = data.filter(({ cancelled_at }) => cancelled_at === null);
        const past = props.isManager ? live.filter(({ is_over }) => is_over) : [];

        return <Options {...props} slots={[...live.filter(({ is_over }) => !is_over), ...past]} />;
      }}
    </Loadable>
  );
}

/** The field `slot_ids` of a form, which holds a `SlotChoice`. */
export function SlotsField(props: Props) {
  const { t } = useTranslation('shifts');
  const { value, setValue, frame } = useFormField<SlotChoice>(
    { name: 'slot_ids', label: t('title'), isRequired: true },
    [],
  );

  return (
    <GroupFrame {...frame}>
      <SlotPicker {...props} choice={value} onChange={setValue} />
    </GroupFrame>
  );
}
