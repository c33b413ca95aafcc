import { ArrowLeftRight, CalendarMinus, ClipboardCheck } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useUser, useViewer } from '@/store/hooks';
import { useCommand } from '@/store/use-command';
import { Badge } from '@/ui/Badge';
import { Button, ButtonLink } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { useFormat } from '@/ui/format';
import { Row } from '@/ui/layout';
import { Menu } from '@/ui/Menu';
import type { Activity } from '@contract/api/activities';
import type { Slot } from '@contract/api/shifts';
import { seatsLeft } from '@contract/rules/activities';
import { fullName } from '@contract/text';

import { bookSlots } from '../operations';
import { BookingBadge } from './BookingBadge';
import { SkipDialog, SwapDialog } from './dialogs';
import styles from './slots.module.css';
import { useSlotText } from './use-slot-text';

interface Props {
  activity: Activity;
  slot: Slot;
  /** All of the activity's. */
  slots: Slot[];
}

const isAhead = (slot: Slot) => !slot.is_over && slot.cancelled_at === null;

function OwnActions({ activity, slot, slots }: Props) {
  const { t } = useTranslation('shifts');
  const text = useSlotText();
  const own = { user_id: useUser().id, activity_id: activity.id };
  const isFull = seatsLeft(slot) === 0;
  const book = useCommand(bookSlots, () => t('book.done'));
  const [dialog, setDialog] = useState<'skip' | 'swap'>();
  const close = () => setDialog(undefined);

  const action = t(isFull ? 'book.wait' : 'book.action');
  const others = slots.filter((each) => isAhead(each) && !each.booking && seatsLeft(each) > 0);
  const isOnly = slots.filter(({ booking }) => booking).length === 1;

  return (
    <>
      {slot.booking ? (
        <Menu
          label={t('actionsOf', { name: text.name(slot) })}
          items={[
            others.length > 0 && {
              label: t('swap.action'),
              icon: ArrowLeftRight,
              onSelect: () => setDialog('swap'),
            },
            { label: t('skip.action'), icon: CalendarMinus, onSelect: () => setDialog('skip') },
          ]}
        />
      ) : (
        <Button
          variant={isFull ? 'outline' : 'soft'}
          size="sm"
          aria-label={`${action}: ${text.name(slot)}`}
          onClick={() => book({ ...own, slot_ids: [slot.id] })}
        >
          {action}
        </Button>
      )}

      {dialog === 'skip' && <SkipDialog {...{ own, slot, isOnly }} onClose={close} />}
      {dialog === 'swap' && <SwapDialog {...{ own, slot, others }} onClose={close} />}
    </>
  );
}

function Standing({ slot }: { slot: Slot }) {
  const { t } = useTranslation('shifts');
  const attendance = slot.booking?.attendance;

  if (slot.cancelled_at) return <Badge tone="danger">{t('cancelled')}</Badge>;
  if (attendance === 'attended') return <Badge tone="success">{t('attended')}</Badge>;
  if (attendance === 'no-show') return <Badge>{t('missed')}</Badge>;
  if (slot.is_over) return <Badge>{t('over')}</Badge>;

  return slot.booking && <BookingBadge booking={slot.booking} />;
}

export function SlotRow({ mayChange, ...props }: Props & { mayChange: boolean }) {
  const { t } = useTranslation('shifts');
  const format = useFormat();
  const text = useSlotText();
  const viewer = useViewer();

  const { slot, activity } = props;
  const isOpen = isAhead(slot) && activity.cancelled_at === null;
  const isLead = slot.cancelled_at === null && slot.leads.some(({ id }) => id === viewer?.id);

  const details = [
    text.about(slot),
    slot.cancellation_message,
    [
      isOpen && text.seats(slot),
      isOpen &&
        slot.leads.length > 0 &&
        t('ledBy', { list: format.list(slot.leads.map(fullName)) }),
    ]
      .filter(Boolean)
      .join(' · '),
  ];

  return (
    <li className={classes(styles.slot, slot.cancelled_at !== null && styles.cancelled)}>
      <span className={styles.lines}>
        <strong>{text.when(slot)}</strong>
        {details.map((detail, line) => detail && <small key={line}>{detail}</small>)}
      </span>

      <Row>
        {isLead && (
          <ButtonLink to={`/checkin/${slot.id}`} variant="outline" size="sm" icon={ClipboardCheck}>
            {t('checkIn')}
          </ButtonLink>
        )}
        <Standing slot={slot} />
        {mayChange && isOpen && !slot.booking?.attendance && <OwnActions {...props} />}
      </Row>
    </li>
  );
}
