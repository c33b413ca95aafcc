import { useTranslation } from 'react-i18next';

import { Badge, type Tone } from '@/ui/Badge';
import { type ApplicationStatus, isAccepted, isEnrolled } from '@contract/rules/applications';

function toneOf(status: ApplicationStatus): Tone {
  if (isAccepted(status)) return 'success';

  return isEnrolled(status) ? 'warning' : 'neutral';
}

export function ApplicationStatusBadge({ status }: { status: ApplicationStatus }) {
  const { t } = useTranslation('applications');

  return <Badge tone={toneOf(status)}>{t(`status.${status}`)}</Badge>;
}
