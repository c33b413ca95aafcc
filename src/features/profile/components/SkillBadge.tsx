import { useTranslation } from 'react-i18next';

import { Badge } from '@/ui/Badge';
import { skillStanding } from '@contract/rules/profile';

const TONES = { pending: 'neutral', validated: 'success', rejected: 'danger' } as const;

export function SkillBadge({ evaluation }: { evaluation: number | null }) {
  const { t } = useTranslation('profile');
  const standing = skillStanding(evaluation);

  return <Badge tone={TONES[standing]}>{t(`skills.${standing}`)}</Badge>;
}
