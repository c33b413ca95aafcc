import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

import { PagedTable } from '@/backoffice/lists/ui';
import { useRead } from '@/store/use-operation';
import { Badge } from '@/ui/Badge';
import type { Column } from '@/ui/DataTable';
import { useFormat } from '@/ui/format';
import { Section } from '@/ui/Section';
import type { Proposal } from '@contract/api/admin/proposals';

import { listProposals } from '../operations';

/** The drafts that wait for review or were returned. It shows nothing while there are none. */
export function ProposalList() {
  const { t } = useTranslation('proposals');
  const format = useFormat();
  const [page, setPage] = useState(1);
  const read = useRead(listProposals, { 'page[number]': page });

  const columns: Column<Proposal>[] = [
    {
      header: t('list.activity'),
      kind: 'title',
      cell: (row) => <Link to={`/admin/activities/${row.activity_id}`}>{row.title}</Link>,
    },
    { header: t('list.organization'), kind: 'text', cell: (row) => row.bussiness_name },
    { header: t('list.submitted'), cell: (row) => format.date(row.submitted_at) },
    {
      header: t('list.state'),
      cell: ({ state }) =>
        state === 'returned' ? (
          <Badge tone="warning">{t('states.returned')}</Badge>
        ) : (
          <Badge tone="info">{t('states.submitted')}</Badge>
        ),
    },
  ];

  if (!read.failure && !read.data?.meta.total) return null;

  return (
    <Section title={t('list.title')}>
      <PagedTable label={t('list.table')} read={read} columns={columns} onPage={setPage} />
    </Section>
  );
}
