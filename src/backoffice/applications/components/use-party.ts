import { ShieldCheck, Users } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import type { Fact } from '@/ui/Facts';
import { useFormat } from '@/ui/format';
import type { ApplicationRow } from '@contract/api/admin/applications';

/** Who came with whom, as a line under a name and as the facts of an application. */
export function usePartyWording() {
  const { t } = useTranslation('families');
  const format = useFormat();

  function lineOf({ booked_by: name, child_age: age, companions }: ApplicationRow): string {
    return [
      age !== null && t('years', { count: age }),
      name !== null && t('managers.bookedBy', { name }),
      companions.length > 0 && t('managers.brings', { names: format.list(companions) }),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  function factsOf(row: ApplicationRow): (Fact | false)[] {
    const { guardian_consent: consent } = row;

    return [
      lineOf(row) !== '' && {
        icon: Users,
        label: t('managers.party'),
        value: `${lineOf(row)}. ${t('managers.together')}`,
      },
      consent !== null && {
        icon: ShieldCheck,
        label: t('managers.consent', { date: format.dateTime(consent.given_at) }),
        value: consent.terms,
      },
    ];
  }

  return { lineOf, factsOf };
}
