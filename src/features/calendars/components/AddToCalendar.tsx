import { CalendarPlus } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { ButtonLink } from '@/ui/Button';
import type { Activity } from '@contract/api/activities';
import { fillPath } from '@contract/endpoint';
import { CURRENT_STATUSES } from '@contract/rules/activities';
import { ACTIVITY_CALENDAR_PATH, isAppointment } from '@contract/rules/calendars';

export function AddToCalendar({ activity }: { activity: Activity }) {
  const { t } = useTranslation('calendars');

  if (!isAppointment(activity) || !CURRENT_STATUSES.includes(activity.status)) return null;

  return (
    <ButtonLink
      reloadDocument
      to={`/api/${fillPath(ACTIVITY_CALENDAR_PATH, () => String(activity.id))}`}
      variant="outline"
      icon={CalendarPlus}
    >
      {t('add')}
    </ButtonLink>
  );
}
