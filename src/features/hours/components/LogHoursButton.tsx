import { Clock, Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { useCan, useModals, useTenant, useToday } from '@/store/hooks';
import { Button, type ButtonLook } from '@/ui/Button';
import type { Activity } from '@contract/api/activities';
import { PUBLIC_STATUSES } from '@contract/rules/activities';
import { isAccepted } from '@contract/rules/applications';
import { dayIn } from '@contract/time';

/** Offered to those who hold a seat, from the activity's first day. */
export function LogHoursButton({
  activity,
  size,
}: {
  activity: Activity;
  size?: ButtonLook['size'];
}) {
  const { t } = useTranslation('hours');
  const can = useCan();
  const today = useToday();
  const timeZone = useTenant().time_zone;
  const { openModal } = useModals();

  const hasBegun =
    activity.activity_from === null || dayIn(timeZone, activity.activity_from) <= today;
  const holdsSeat =
    isAccepted(activity.activity_user_status) && PUBLIC_STATUSES.includes(activity.status);

  if (!can('hours.log') || !holdsSeat || !hasBegun) return null;

  return (
    <Button
      variant="soft"
      size={size}
      icon={Clock}
      onClick={() => openModal({ name: 'hoursLoad', props: { activityId: activity.id } })}
    >
      {t('log')}
    </Button>
  );
}

export function AddHoursButton() {
  const { t } = useTranslation('hours');
  const { openModal } = useModals();

  return (
    <Button icon={Plus} onClick={() => openModal({ name: 'addHours', props: {} })}>
      {t('log')}
    </Button>
  );
}
