import { Check, Clock, Eraser, X } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { type BulkAction, ManagedList } from '@/backoffice/lists/ui';
import { useCan, useTenant, useToday } from '@/store/hooks';
import { useCommand } from '@/store/use-command';
import { Badge } from '@/ui/Badge';
import { Button, IconButton } from '@/ui/Button';
import { type Column, RowActions } from '@/ui/DataTable';
import { useFormat } from '@/ui/format';
import { PersonIdentity } from '@/ui/Identity';
import { Note, Stack } from '@/ui/layout';
import { EmptyState } from '@/ui/States';
import type { Activity } from '@contract/api/activities';
import {
  adminAttendanceApi,
  ATTENDANCE_FILTERS,
  type AttendedSlot,
  type Attendee,
  type HoursNote,
} from '@contract/api/admin/attendance';
import { type Attendance, ATTENDANCES } from '@contract/rules/applications';
import { outcomeRefusal } from '@contract/rules/outcomes';
import { fullName } from '@contract/text';

import { listAttendees, markAttendance } from '../operations';
import { GroupHoursDialog } from './GroupHoursDialog';
import { HoursNotesDialog } from './HoursNotesDialog';

const ICONS = { attended: Check, 'no-show': X };
const TONES = { attended: 'success', 'no-show': 'danger', unmarked: 'neutral' } as const;

function useColumns(
  mark: (rows: Attendee[], attendance: Attendance | null) => void,
): (Column<Attendee> | false)[] {
  const { t } = useTranslation(['attendance', 'backoffice', 'common']);
  const format = useFormat();
  const can = useCan();

  return [
    {
      header: t('backoffice:list.person'),
      sort: 'name',
      kind: 'title',
      cell: (row) => <PersonIdentity person={{ ...row, id: row.user_id }} detail={row.area} />,
    },
    {
      header: t('title'),
      cell: ({ attendance }) => (
        <Badge tone={TONES[attendance ?? 'unmarked']}>
          {t(`mark.${attendance ?? 'unmarked'}`)}
        </Badge>
      ),
    },
    can('hours.review') && {
      header: t('hours'),
      cell: ({ validated_hours: validated, pending_hours: pending }) => (
        <>
          {(validated > 0 || pending === 0) && <strong>{format.duration(validated)}</strong>}
          {pending > 0 && <Note>{t('pendingHours', { time: format.duration(pending) })}</Note>}
        </>
      ),
    },
    {
      header: t('common:table.actions'),
      kind: 'actions',
      // The buttons stay where they are, so that a finger or the focus can go down the list.
      cell: (row) => (
        <RowActions>
          {ATTENDANCES.map((each) => (
            <Button
              key={each}
              variant={row.attendance === each ? 'soft' : 'outline'}
              size="sm"
              icon={ICONS[each]}
              aria-pressed={row.attendance === each}
              onClick={() => mark([row], each)}
            >
              {t(`mark.${each}`)}
            </Button>
          ))}
          <IconButton
            icon={Eraser}
            size="sm"
            label={t('clear')}
            disabled={row.attendance === null}
            onClick={() => mark([row], null)}
          />
        </RowActions>
      ),
    },
  ];
}

export function SlotAttendance({ activity, slot }: { activity: Activity; slot: AttendedSlot }) {
  const { t } = useTranslation(['attendance', 'backoffice']);
  const hasHours = useCan()('hours.review');
  const refusal = outcomeRefusal(
    { ...slot, activity_from: slot.starts_at },
    { today: useToday(), timeZone: useTenant().time_zone },
  );
  const [notes, setNotes] = useState<HoursNote[]>([]);
  const [group, setGroup] = useState<Attendee[]>();

  const send = useCommand(markAttendance, ({ data: { changed, credited } }) =>
    [
      t('saved', { count: changed }),
      ...(credited > 0 ? [t('credited', { count: credited })] : []),
    ].join(' · '),
  );

  async function mark(rows: Attendee[], attendance: Attendance | null) {
    const ids = rows.filter((row) => row.attendance !== attendance).map(({ id }) => id);
    const result = ids.length > 0 ? await send({ ids, slot_id: slot.id, attendance }) : undefined;

    if (result) setNotes((shown) => [...shown, ...result.data.notes]);
  }

  const columns = useColumns((rows, attendance) => void mark(rows, attendance));

  if (refusal)
    return (
      <EmptyState title={t(`${activity.slot_summary ? 'shiftClosed' : 'closed'}.${refusal}`)} />
    );

  const actions: BulkAction<Attendee>[] = [
    ...[...ATTENDANCES, null].map((each) => ({
      label: t(each ? `mark.${each}` : 'clear'),
      icon: each ? ICONS[each] : Eraser,
      suits: () => true,
      run: (rows: Attendee[]) => void mark(rows, each),
    })),
    { label: t('group.action'), icon: Clock, suits: () => hasHours, run: setGroup },
  ];

  const marks = ATTENDANCE_FILTERS.map((value) => ({ value, label: t(`mark.${value}`) }));

  return (
    <Stack>
      {hasHours && <Note>{t(activity.automate_hours_calculation ? 'automatic' : 'manual')}</Note>}

      <ManagedList
        label={t('title')}
        operation={listAttendees}
        shape={adminAttendanceApi.list.input}
        defaults={{ id: activity.id, slot_id: slot.id, sort: 'name' }}
        searchLabel={t('backoffice:list.searchPerson')}
        filter={{
          field: 'filter[attendance]',
          label: t('title'),
          options: [{ value: '', label: t('backoffice:list.all') }, ...marks],
        }}
        columns={columns}
        bulk={{ actions, nameOf: fullName }}
        empty={<EmptyState title={t('noneTitle')} text={t('noneText')} />}
      />

      {notes.length > 0 && <HoursNotesDialog notes={notes} onClose={() => setNotes([])} />}
      {group && (
        <GroupHoursDialog
          activity={activity}
          slot={slot}
          people={group}
          onClose={() => setGroup(undefined)}
        />
      )}
    </Stack>
  );
}
