import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

import { ManagedList } from '@/backoffice/lists/ui';
import { SettingNotice } from '@/backoffice/setup/ui';
import { useFlag, useNotify } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { Badge } from '@/ui/Badge';
import { IconButton } from '@/ui/Button';
import { type Column, RowActions } from '@/ui/DataTable';
import { ConfirmDialog } from '@/ui/form/FormDialog';
import { useFormat } from '@/ui/format';
import { Identity } from '@/ui/Identity';
import { OrganizationMark } from '@/ui/OrganizationMark';
import { EmptyState } from '@/ui/States';
import { adminOrganizationsApi, type OrganizationRecord } from '@contract/api/admin/organizations';

import { listRecords, removeOrganization } from '../operations';
import { OrganizationDialog } from './OrganizationDialog';

export function OrganizationList() {
  const { t } = useTranslation(['organizations', 'discovery', 'common']);
  const letsThemRegister = useFlag('organization_login');
  const format = useFormat();
  const notify = useNotify();
  const remove = useSubmit(removeOrganization);
  const [task, setTask] = useState<{ kind: 'edit' | 'remove'; row: OrganizationRecord }>();
  const close = () => setTask(undefined);

  const columns: Column<OrganizationRecord>[] = [
    {
      header: t('name'),
      kind: 'title',
      cell: (row) => (
        <Identity
          picture={<OrganizationMark logo={row.logo} />}
          name={<Link to={`/admin/organizations/${row.id}`}>{row.bussiness_name}</Link>}
          detail={[row.fantasy_name, row.tax_id].filter(Boolean).join(' · ')}
        />
      ),
    },
    {
      header: t('state'),
      cell: (row) =>
        row.suspension_reason === null ? (
          <Badge tone="success">{t('states.active')}</Badge>
        ) : (
          <Badge tone="warning">{t('states.suspended')}</Badge>
        ),
    },
    { header: t('type'), cell: ({ type }) => t(`discovery:organizationTypes.${type}`) },
    { header: t('activities'), cell: ({ activities }) => format.number(activities) },
    { header: t('representatives'), cell: ({ representatives }) => format.number(representatives) },
    {
      header: t('common:table.actions'),
      kind: 'actions',
      cell: (row) => (
        <RowActions>
          {row.activities + row.representatives === 0 && (
            <IconButton
              icon={Trash2}
              size="sm"
              label={t('common:delete')}
              onClick={() => setTask({ kind: 'remove', row })}
            />
          )}
          <IconButton
            icon={Pencil}
            size="sm"
            label={t('common:edit')}
            onClick={() => setTask({ kind: 'edit', row })}
          />
        </RowActions>
      ),
    },
  ];

  return (
    <>
      <ManagedList
        label={t('title')}
        operation={listRecords}
        shape={adminOrganizationsApi.records.input}
        defaults={{}}
        searchLabel={t('search')}
        filter={{
          field: 'filter[state]',
          label: t('state'),
          options: [
            { value: '', label: t('states.all') },
            { value: 'active', label: t('states.active') },
            { value: 'suspended', label: t('states.suspended') },
          ],
        }}
        columns={columns}
        empty={
          <EmptyState
            title={t('noneTitle')}
            text={t('noneText')}
            action={
              !letsThemRegister && <SettingNotice tab="flags">{t('cannotRegister')}</SettingNotice>
            }
          />
        }
      />

      {task?.kind === 'edit' && <OrganizationDialog organization={task.row} onClose={close} />}
      {task?.kind === 'remove' && (
        <ConfirmDialog
          title={t('remove')}
          subtitle={task.row.bussiness_name}
          text={t('removeText')}
          submitLabel={t('common:delete')}
          onSubmit={() => remove({ id: task.row.id })}
          onSuccess={() => notify(t('removed'))}
          onClose={close}
        />
      )}
    </>
  );
}
