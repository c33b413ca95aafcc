import { useTranslation } from 'react-i18next';

import { toWork, toWorkValues, useWorkCheck, WorkFields } from '@/features/hours/ui';
import { useNotify, useTenant, useToday } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { FormDialog } from '@/ui/form/FormDialog';
import { useFormat } from '@/ui/format';
import { Note } from '@/ui/layout';
import type { Activity } from '@contract/api/activities';
import type { AttendedSlot, Attendee } from '@contract/api/admin/attendance';
import { creditedHours } from '@contract/rules/outcomes';
import { fullName } from '@contract/text';
import { dayIn } from '@contract/time';

import { enterGroupHours } from '../operations';

interface Props {
  activity: Activity;
  slot: AttendedSlot;
  people: Attendee[];
  onClose(): void;
}

export function GroupHoursDialog({ activity, slot, people, onClose }: Props) {
  const { t } = useTranslation('attendance');
  const format = useFormat();
  const notify = useNotify();
  const today = useToday();
  const timeZone = useTenant().time_zone;
  const checkWork = useWorkCheck();
  const enter = useSubmit(enterGroupHours);

  const { starts_at: from, ends_at: to } = slot;
  const day = from && to && format.isOneDay(from, to) ? dayIn(timeZone, from) : today;
  const hours = creditedHours({ ...slot, estimated_minutes: null }) ?? 1;

  return (
    <FormDialog
      title={t('group.title', { count: people.length })}
      subtitle={format.list(people.map(fullName))}
      submitLabel={t('group.action')}
      initialValues={toWorkValues({
        hours,
        activity_day: day,
        commentary: slot.title || activity.title,
      })}
      validate={(values) => checkWork(values, activity)}
      onSubmit={(values) => enter({ ...toWork(values, activity), ids: people.map(({ id }) => id) })}
      onSuccess={({ data }) => notify(t('group.done', { count: data.changed }))}
      onClose={onClose}
    >
      <WorkFields
        activity={activity}
        labels={{ commentary: t('group.commentary'), paidTime: t('group.paidTime') }}
      />
      <Note>{t('group.text')}</Note>
    </FormDialog>
  );
}
