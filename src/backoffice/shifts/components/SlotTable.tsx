import { CalendarClock, CalendarX, ClipboardCheck, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { Seats } from '@/features/activities/ui';
import { useSlotText } from '@/features/shifts/ui';
import { Badge } from '@/ui/Badge';
import { ButtonLink } from '@/ui/Button';
import { type Column, DataTable, RowActions } from '@/ui/DataTable';
import { useFormat } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Menu } from '@/ui/Menu';
import type { Activity } from '@contract/api/activities';
import type { Slot } from '@contract/api/shifts';
import { isStanding } from '@contract/rules/activities';
import { fullName } from '@contract/text';

import { CancelSlotDialog, PostponeSlotDialog, RemoveSlotDialog } from './DisruptionDialogs';
import { SlotDialog } from './SlotDialog';

const DIALOGS = {
  edit: SlotDialog,
  postpone: PostponeSlotDialog,
  cancel: CancelSlotDialog,
  remove: RemoveSlotDialog,
};

type DialogName = keyof typeof DIALOGS;

interface ActionsProps {
  activity: Activity;
  slot: Slot;
  onOpen(dialog: DialogName): void;
}

function SlotActions({ activity, slot, onOpen }: ActionsProps) {
  const { t } = useTranslation(['shifts', 'common']);
  const name = useSlotText().name(slot);
  const isPublished = isStanding(activity);

  return (
    <RowActions>
      {isPublished && (
        <ButtonLink
          to={`/checkin/${slot.id}`}
          variant="soft"
          size="sm"
          icon={ClipboardCheck}
          aria-label={`${t('checkIn')}: ${name}`}
        >
          {t('checkIn')}
        </ButtonLink>
      )}
      <Menu
        label={t('actionsOf', { name })}
        items={[
          { label: t('common:edit'), icon: Pencil, onSelect: () => onOpen('edit') },
          isPublished && {
            label: t('postpone.title'),
            icon: CalendarClock,
            onSelect: () => onOpen('postpone'),
          },
          isPublished && {
            label: t('cancel.title'),
            icon: CalendarX,
            isDangerous: true,
            onSelect: () => onOpen('cancel'),
          },
          slot.occupied_quota + slot.waiting === 0 && {
            label: t('common:delete'),
            icon: Trash2,
            isDangerous: true,
            onSelect: () => onOpen('remove'),
          },
        ]}
      />
    </RowActions>
  );
}

export function SlotTable({ activity, slots }: { activity: Activity; slots: Slot[] }) {
  const { t } = useTranslation(['shifts', 'common']);
  const format = useFormat();
  const text = useSlotText();
  const [opened, setOpened] = useState<{ name: DialogName; slot: Slot }>();
  const Dialog = opened && DIALOGS[opened.name];

  const columns: Column<Slot>[] = [
    {
      header: t('manage.shift'),
      kind: 'title',
      cell: (slot) => (
        <div>
          {text.when(slot)} {slot.is_over && !slot.cancelled_at && <Badge>{t('over')}</Badge>}
          <Note>{text.about(slot)}</Note>
        </div>
      ),
    },
    {
      header: t('form.quota'),
      cell: (slot) =>
        slot.cancelled_at ? (
          <Badge tone="danger">{t('cancelled')}</Badge>
        ) : (
          <>
            <Seats activity={slot} />
            {slot.waiting > 0 && <Note>{t('manage.waiting', { total: slot.waiting })}</Note>}
          </>
        ),
    },
    {
      header: t('form.leads'),
      cell: ({ leads }) => format.list(leads.map(fullName)) || <Note>{t('manage.noLeads')}</Note>,
    },
    {
      header: t('common:table.actions'),
      kind: 'actions',
      cell: (slot) =>
        !slot.cancelled_at &&
        !activity.cancelled_at && (
          <SlotActions
            activity={activity}
            slot={slot}
            onOpen={(name) => setOpened({ name, slot })}
          />
        ),
    },
  ];

  return (
    <>
      <DataTable label={t('title')} rows={slots} columns={columns} />
      {Dialog && (
        <Dialog activity={activity} slot={opened.slot} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}
