import { Clock, FilePen, Inbox } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { useRead } from '@/store/use-operation';
import { useFormat } from '@/ui/format';
import { Stat, Stats } from '@/ui/Stat';
import { Loadable, Skeleton } from '@/ui/States';
import { ActivityStatus } from '@contract/rules/activities';

import { countWaiting } from '../operations';

export function WaitingCounts() {
  const { t } = useTranslation('backoffice');
  const format = useFormat();
  const read = useRead(countWaiting, {});

  const figure = (kind: 'applications' | 'hours' | 'drafts', count: number) =>
    ({
      label: t(`overview.${kind}`, { count }),
      value: format.number(count),
      tone: count > 0 ? 'brand' : 'neutral',
    }) as const;

  return (
    <Loadable read={read} skeleton={<Skeleton height="5.75rem" />}>
      {({ data }) => (
        <Stats>
          <Stat
            icon={Inbox}
            to="/admin/applications"
            {...figure('applications', data.applications)}
          />
          {data.hours !== null && (
            <Stat icon={Clock} to="/admin/hours" {...figure('hours', data.hours)} />
          )}
          <Stat
            icon={FilePen}
            to={`/admin/activities?status=${ActivityStatus.draft}`}
            {...figure('drafts', data.drafts)}
          />
        </Stats>
      )}
    </Loadable>
  );
}
