import {
  AlarmClock,
  Clock,
  Crown,
  FilePen,
  FileSignature,
  Inbox,
  Lightbulb,
  MailWarning,
  Quote,
  ShieldAlert,
  ShieldCheck,
  UserPlus,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { useRead } from '@/store/use-operation';
import { useFormat } from '@/ui/format';
import { Stat, Stats } from '@/ui/Stat';
import { Loadable, Skeleton } from '@/ui/States';
import { TROUBLED_STATES } from '@contract/api/admin/mail';
import { ActivityStatus } from '@contract/rules/activities';

import { countWaiting } from '../operations';

export function WaitingCounts() {
  const { t } = useTranslation('backoffice');
  const format = useFormat();
  const read = useRead(countWaiting, {});

  const figure = (
    kind:
      | 'applications'
      | 'urgent'
      | 'reports'
      | 'experiences'
      | 'hours'
      | 'registrations'
      | 'proposals'
      | 'contracts'
      | 'mail'
      | 'plans'
      | 'privacy'
      | 'drafts',
    count: number,
  ) =>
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
          {data.urgent > 0 && (
            <Stat
              icon={AlarmClock}
              to="/admin/applications"
              {...figure('urgent', data.urgent)}
              tone="warning"
            />
          )}
          {data.hours !== null && (
            <Stat icon={Clock} to="/admin/hours" {...figure('hours', data.hours)} />
          )}
          {data.registrations !== null && (
            <Stat
              icon={UserPlus}
              to="/admin/registrations"
              {...figure('registrations', data.registrations)}
            />
          )}
          {!!data.proposals && (
            <Stat
              icon={Lightbulb}
              to="/admin/activities"
              {...figure('proposals', data.proposals)}
            />
          )}
          {!!data.contracts && (
            <Stat
              icon={FileSignature}
              to="/admin/contracts"
              {...figure('contracts', data.contracts)}
            />
          )}
          <Stat icon={Quote} to="/admin/experiences" {...figure('experiences', data.experiences)} />
          {data.reports > 0 && (
            <Stat
              icon={ShieldAlert}
              to="/admin/moderation"
              {...figure('reports', data.reports)}
              tone="warning"
            />
          )}
          {!!data.plans && (
            <Stat icon={Crown} to="/admin/plans?state=requested" {...figure('plans', data.plans)} />
          )}
          {!!data.privacy && (
            <Stat icon={ShieldCheck} to="/admin/privacy" {...figure('privacy', data.privacy)} />
          )}
          {!!data.mail && (
            <Stat
              icon={MailWarning}
              to={`/admin/mail?state=${TROUBLED_STATES.join()}`}
              {...figure('mail', data.mail)}
              tone="danger"
            />
          )}
          {data.drafts > 0 && (
            <Stat
              icon={FilePen}
              to={`/admin/activities?status=${ActivityStatus.draft}`}
              {...figure('drafts', data.drafts)}
            />
          )}
        </Stats>
      )}
    </Loadable>
  );
}
