import { Award, Ban, RotateCw } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

import { ManagedList } from '@/backoffice/lists/ui';
import { useFlag } from '@/store/hooks';
import { Badge } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { type Column, RowActions } from '@/ui/DataTable';
import { useFormat } from '@/ui/format';
import { PersonIdentity } from '@/ui/Identity';
import { Note, Stack } from '@/ui/layout';
import { EmptyState } from '@/ui/States';
import type { Activity } from '@contract/api/activities';
import {
  adminCertificatesApi,
  CERTIFICATE_FILTERS,
  type CertificateRow,
} from '@contract/api/admin/certificates';
import { checkPathOf } from '@contract/rules/certificates';
import { spellCode } from '@contract/rules/codes';
import { fullName } from '@contract/text';

import { listCertificates } from '../operations';
import { IssueDialog, RestoreDialog, RevokeDialog } from './dialogs';

const TONES = { none: 'neutral', valid: 'success', revoked: 'danger' } as const;

/** What a manager can do about a row in each state. */
const STEPS = {
  none: { name: 'issue', icon: Award },
  valid: { name: 'revoke', icon: Ban },
  revoked: { name: 'restore', icon: RotateCw },
} as const;

const isIssuable = ({ state, obstacle }: CertificateRow) => state === null && obstacle === null;

function Standing({ row: { state, code, reason } }: { row: CertificateRow }) {
  const { t } = useTranslation('certificates');

  return (
    <>
      <Badge tone={TONES[state ?? 'none']}>{t(`manage.state.${state ?? 'none'}`)}</Badge>
      {state === 'valid' && code && (
        <Note>
          <Link to={checkPathOf(code)}>{spellCode(code)}</Link>
        </Note>
      )}
      {state === 'revoked' && <Note>{reason ?? t('manage.noReason')}</Note>}
    </>
  );
}

function NextStep({ row, onChoose }: { row: CertificateRow; onChoose(row: CertificateRow): void }) {
  const { t } = useTranslation('certificates');
  const obstacle = row.obstacle ?? (row.is_own ? 'own' : null);
  const { name, icon } = STEPS[row.state ?? 'none'];

  if (obstacle)
    return (
      <RowActions>
        <Note>{t(`manage.obstacle.${obstacle}`)}</Note>
      </RowActions>
    );

  return (
    <RowActions>
      <Button
        variant={row.state ? 'outline' : 'soft'}
        size="sm"
        icon={icon}
        onClick={() => onChoose(row)}
      >
        {t(`manage.${name}`)}
      </Button>
    </RowActions>
  );
}

export function ActivityCertificates({ activity }: { activity: Activity }) {
  const { t } = useTranslation(['certificates', 'backoffice', 'common']);
  const format = useFormat();
  const [chosen, setChosen] = useState<CertificateRow>();
  const [group, setGroup] = useState<CertificateRow[]>();

  const columns: (Column<CertificateRow> | false)[] = [
    {
      header: t('backoffice:list.person'),
      sort: 'name',
      kind: 'title',
      cell: (row) => <PersonIdentity person={{ ...row, id: row.user_id }} detail={row.area} />,
    },
    { header: t('pdf.heading'), cell: (row) => <Standing row={row} /> },
    useFlag('has_hours') && {
      header: t('hours'),
      cell: ({ hours }) => format.duration(hours ?? 0),
    },
    {
      header: t('common:table.actions'),
      kind: 'actions',
      cell: (row) => <NextStep row={row} onChoose={setChosen} />,
    },
  ];

  const states = CERTIFICATE_FILTERS.map((value) => ({ value, label: t(`manage.state.${value}`) }));
  const close = () => setChosen(undefined);

  // Always on offer, so that ticking a whole page works. If nobody qualifies, the server says why.
  const issueTo = (rows: CertificateRow[]) =>
    setGroup(rows.some(isIssuable) ? rows.filter(isIssuable) : rows);

  return (
    <Stack>
      <Note>{t('manage.lead')}</Note>

      <ManagedList
        label={t('title')}
        operation={listCertificates}
        shape={adminCertificatesApi.list.input}
        defaults={{ id: activity.id, sort: 'name' }}
        searchLabel={t('backoffice:list.searchPerson')}
        filter={{
          field: 'filter[certificate]',
          label: t('pdf.heading'),
          options: [{ value: '', label: t('backoffice:list.all') }, ...states],
        }}
        columns={columns}
        bulk={{
          nameOf: fullName,
          actions: [{ label: t('manage.issueAll'), icon: Award, suits: () => true, run: issueTo }],
        }}
        empty={<EmptyState title={t('manage.emptyTitle')} text={t('manage.emptyText')} />}
      />

      {group && <IssueDialog rows={group} onClose={() => setGroup(undefined)} />}
      {chosen?.state === null && <IssueDialog rows={[chosen]} onClose={close} />}
      {chosen?.state === 'valid' && <RevokeDialog row={chosen} onClose={close} />}
      {chosen?.state === 'revoked' && <RestoreDialog row={chosen} onClose={close} />}
    </Stack>
  );
}
