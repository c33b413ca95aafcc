import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { blankChoice, isEmptyChoice, toSlotIds } from '@/features/shifts/model';
import { SlotPicker } from '@/features/shifts/ui';
import { useTenant, useToday, useUser } from '@/store/hooks';
import { useRead, useSubmit } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { Button } from '@/ui/Button';
import { type Column, DataTable } from '@/ui/DataTable';
import { failureText, problemText } from '@/ui/format';
import { PersonIdentity } from '@/ui/Identity';
import { Card, Note, Row, Stack } from '@/ui/layout';
import { Pagination } from '@/ui/Pagination';
import { EmptyState, Loadable, Skeleton } from '@/ui/States';
import type { Activity } from '@contract/api/activities';
import type { Dependent } from '@contract/api/applications';
import { type Failure, isFailure, type Outcome } from '@contract/failure';
import { openingRefusal } from '@contract/rules/applications';
import { fullName } from '@contract/text';

import { addDependents, listDependents } from '../sagas';
import { ApplicationStatusBadge } from './ApplicationStatusBadge';

function Refused({ failure, onWait }: { failure: Failure; onWait(): void }) {
  const { t } = useTranslation('applications');

  return (
    <Alert tone="danger">
      <Stack gap="sm">
        <strong>{t('dependents.failed')}</strong>
        {[failureText(failure), ...Object.values(failure.fields)].map((reason) => (
          <p key={reason}>{reason}</p>
        ))}
        {isFailure(failure, 'party_too_large') && (
          <Row>
            <Button variant="outline" size="sm" onClick={onWait}>
              {t('dependents.wait')}
            </Button>
          </Row>
        )}
      </Stack>
    </Alert>
  );
}

/** The articulator's tab: their people, where each stands, and a way to add several at once. */
export function AddDependents({ activity }: { activity: Activity }) {
  const { t } = useTranslation('applications');
  const user = useUser();
  const refusal = openingRefusal(activity, useToday());
  const submit = useSubmit(addDependents);

  const [page, setPage] = useState(1);
  const [ids, setIds] = useState<number[]>([]);
  const [choice, setChoice] = useState(blankChoice(activity));
  const [outcome, setOutcome] = useState<Outcome<{ message: string }> | 'sending'>();

  const read = useRead(listDependents, {
    entity: useTenant().id,
    userId: user.id,
    activity_id: activity.id,
    'page[number]': page,
  });

  async function add(mayWait: boolean) {
    setOutcome('sending');

    const result = await submit({
      user_id: user.id,
      activity_id: activity.id,
      dependent_users: ids,
      slot_ids: toSlotIds(choice),
      ...(mayWait && { join_waiting_list: true }),
    });

    setOutcome(result);
    if (result.ok) setIds([]);
  }

  const columns: Column<Dependent>[] = [
    {
      header: t('dependents.person'),
      kind: 'title',
      cell: (row) => <PersonIdentity person={row} detail={row.email} />,
    },
    {
      header: t('mine.status'),
      cell: (row) =>
        row.status_postulation === null ? (
          <Note>{t('dependents.notIn')}</Note>
        ) : (
          <ApplicationStatusBadge status={row.status_postulation} of={row} />
        ),
    },
  ];

  const result = outcome === 'sending' ? undefined : outcome;
  const missing = refusal
    ? problemText({ code: refusal })
    : (ids.length === 0 && t('dependents.pickOne')) ||
      (isEmptyChoice(choice) && t('dependents.pickSlot'));

  return (
    <Loadable read={read} skeleton={<Skeleton height="20rem" />}>
      {({ data, meta }) =>
        meta.total === 0 ? (
          <EmptyState title={t('dependents.noneTitle')} text={t('dependents.noneText')} />
        ) : (
          <Stack>
            <Note>{t('dependents.lead')}</Note>
            <DataTable
              label={t('dependents.tab')}
              rows={data}
              columns={columns}
              selection={{ ids, onChange: setIds, nameOf: (row: Dependent) => fullName(row) }}
            />
            <Pagination meta={meta} onPage={setPage} />

            {activity.slot_summary && (
              <Card title={t('dependents.slots')}>
                <SlotPicker activityId={activity.id} choice={choice} onChange={setChoice} />
              </Card>
            )}

            {result?.ok && <Alert tone="success">{result.value.message}</Alert>}
            {result?.ok === false && <Refused failure={result.failure} onWait={() => add(true)} />}

            <Row gap="md">
              <Button
                disabled={!!missing}
                isBusy={outcome === 'sending'}
                onClick={() => add(false)}
              >
                {t('dependents.submit')}
              </Button>
              {missing && <Note>{missing}</Note>}
            </Row>
          </Stack>
        )
      }
    </Loadable>
  );
}
