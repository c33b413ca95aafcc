import { useTranslation } from 'react-i18next';

import { Badge, type Tone } from '@/ui/Badge';
import { ActivityStatus } from '@contract/rules/activities';

const TONES: Record<ActivityStatus, Tone> = {
  [ActivityStatus.draft]: 'warning',
  [ActivityStatus.open]: 'success',
  [ActivityStatus.inProgress]: 'info',
  [ActivityStatus.finished]: 'neutral',
  [ActivityStatus.archived]: 'neutral',
};

export function ActivityStatusBadge({ status }: { status: ActivityStatus }) {
  const { t } = useTranslation('activities');

  return <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>;
}
