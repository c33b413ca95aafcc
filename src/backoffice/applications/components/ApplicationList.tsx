import { Check, CheckCheck, Eye, ScanSearch, X } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

import { type BulkAction, ManagedList } from '@/backoffice/lists/ui';
import { ApplicationStatusBadge } from '@/features/applications/ui';
import { useTenant, useToday, useUser } from '@/store/hooks';
import { useCommand } from '@/store/use-command';
import { Badge } from '@/ui/Badge';
import { Button, IconButton } from '@/ui/Button';
import { type Column, RowActions } from '@/ui/DataTable';
import { useFormat } from '@/ui/format';
import { PersonIdentity } from '@/ui/Identity';
import { Row } from '@/ui/layout';
import { EmptyState } from '@/ui/States';
import { adminApplicationsApi, type ApplicationRow } from '@contract/api/admin/applications';
import {
  ACCEPTED_STATUSES,
  ApplicationStatus,
  hasWithdrawn,
  isStepForward,
  UNDECIDED_STATUSES,
} from '@contract/rules/applications';
import { fullName } from '@contract/text';
import { dayIn } from '@contract/time';

import { decideApplications, listApplications } from '../operations';
import { ApplicationDialog } from './ApplicationDialog';
import { SlotsInBrief } from './BookedSlots';
import { usePartyWording } from './use-party';

const { inReview, selected, notSelected, completed, withdrawn, abandoned } = ApplicationStatus;

const FILTERS = [
  { name: 'waiting', statuses: ['queue'] },
  { name: 'waitlist', statuses: ['waitlist'] },
  { name: 'accepted', statuses: ACCEPTED_STATUSES },
  { name: 'notSelected', statuses: [notSelected] },
  { name: 'withdrawn', statuses: [withdrawn, abandoned] },
  { name: 'all', statuses: [] },
] as const;

const STEPS = [
  { name: 'select', status: selected, icon: Check },
  { name: 'decline', status: notSelected, icon: X },
  { name: 'review', status: inReview, icon: ScanSearch },
  { name: 'complete', status: completed, icon: CheckCheck },
] as const;

/** Marks an application whose promised time for an answer is running out. */
function AnswerDue({ at }: { at: string }) {
  const { t } = useTranslation('backoffice');
  const format = useFormat();
  const isToday = dayIn(useTenant().time_zone, at) === useToday();

  // The day and the time together would squeeze the other columns.
  const when = isToday ? format.time(at) : format.date(at);

  return (
    <Row>
      {new Date(at) > new Date() ? (
        <Badge tone="warning">{t('applications.dueAt', { when })}</Badge>
      ) : (
        <Badge tone="danger">{t('applications.overdue')}</Badge>
      )}
    </Row>
  );
}

/** Applications to one activity, or the queue of all that the viewer manages. */
export function ApplicationList({ activityId }: { activityId?: number }) {
  const { t } = useTranslation(['backoffice', 'common']);
  const format = useFormat();
  const user = useUser();
  const party = usePartyWording();
  const [opened, setOpened] = useState<ApplicationRow>();

  const send = useCommand(decideApplications, ({ data }) =>
    t('applications.updated', { count: data.changed }),
  );
  const decide = (rows: ApplicationRow[], status: ApplicationStatus) =>
    void send({ ids: rows.map(({ id }) => id), status_postulation: status });

  const isDecidable = (row: ApplicationRow) =>
    row.user_id !== user.id && !hasWithdrawn(row.status_postulation);

  const actions = STEPS.map(({ name, status, icon }): BulkAction<ApplicationRow> => ({
    label: t(`applications.${name}`),
    icon,
    suits: ({ status_postulation: current }) =>
      current === status || isStepForward(current, status),
    run: (rows) => decide(rows, status),
  }));

  const columns: (Column<ApplicationRow> | false)[] = [
    {
      header: t('list.person'),
      sort: 'name',
      kind: 'title',
      cell: (row) => (
        <PersonIdentity
          person={{ ...row, id: row.user_id }}
          detail={[row.area, party.lineOf(row)].filter(Boolean).join('\n')}
        />
      ),
    },
    activityId === undefined && {
      header: t('list.activity'),
      sort: 'activity',
      kind: 'text',
      cell: (row) => (
        <>
          <Link to={`/admin/activities/${row.activity_id}`}>{row.activity_title}</Link>
          <SlotsInBrief application={row} />
        </>
      ),
    },
    activityId !== undefined && {
      header: t('applications.details'),
      kind: 'text',
      cell: (row) => (
        <>
          {row.postulation_reason}
          <SlotsInBrief application={row} />
        </>
      ),
    },
    {
      header: t('applications.received'),
      sort: 'created_at',
      cell: (row) => (
        <>
          {format.date(row.created_at)}
          {row.answer_due_at && <AnswerDue at={row.answer_due_at} />}
        </>
      ),
    },
    {
      header: t('list.status'),
      sort: 'status',
      cell: (row) => <ApplicationStatusBadge status={row.status_postulation} of={row} />,
    },
    {
      header: t('common:table.actions'),
      kind: 'actions',
      cell: (row) => (
        <RowActions>
          {isDecidable(row) && UNDECIDED_STATUSES.includes(row.status_postulation) && (
            <>
              <Button variant="soft" size="sm" icon={Check} onClick={() => decide([row], selected)}>
                {t('applications.select')}
              </Button>
              <IconButton
                icon={X}
                size="sm"
                label={t('applications.decline')}
                onClick={() => decide([row], notSelected)}
              />
            </>
          )}
          <IconButton
            icon={Eye}
            size="sm"
            label={t('applications.open')}
            onClick={() => setOpened(row)}
          />
        </RowActions>
      ),
    },
  ];

  return (
    <>
      <ManagedList
        label={t('nav.applications')}
        operation={listApplications}
        shape={adminApplicationsApi.list.input}
        defaults={{
          sort: 'created_at',
          ...(activityId ? { 'filter[activity_id]': activityId } : { 'filter[status]': 'queue' }),
        }}
        searchLabel={t(activityId ? 'list.searchPerson' : 'list.searchPersonOrActivity')}
        filter={{
          field: 'filter[status]',
          label: t('list.status'),
          options: FILTERS.map(({ name, statuses }) => ({
            value: statuses.join(),
            label: t(`applications.filters.${name}`),
          })),
        }}
        columns={columns}
        bulk={{ actions, nameOf: fullName }}
        empty={
          activityId ? (
            <EmptyState title={t('applications.noneTitle')} text={t('applications.noneText')} />
          ) : (
            <EmptyState
              picture="done"
              title={t('list.allDone')}
              text={t('applications.doneText')}
            />
          )
        }
      />

      {opened && (
        <ApplicationDialog
          application={opened}
          isDecidable={isDecidable(opened)}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
