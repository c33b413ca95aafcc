import { Copy, Eye, Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

import { ManagedList } from '@/backoffice/lists/ui';
import { Button } from '@/ui/Button';
import { type Column, RowActions } from '@/ui/DataTable';
import { Menu } from '@/ui/Menu';
import { EmptyState } from '@/ui/States';
import { adminGuidesApi, type GuideRow } from '@contract/api/admin/guides';

import { listGuides } from '../operations';
import { GuideBadges } from './GuideBadges';
import { DuplicateDialog, pathOf, SettingsDialog } from './GuideDialogs';

export function NewGuideButton({ activity }: { activity?: { id: number; title: string } }) {
  const { t } = useTranslation('guides');
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <Button icon={Plus} onClick={() => setOpen(true)}>
        {t('list.new')}
      </Button>
      {isOpen && <SettingsDialog activity={activity} onClose={() => setOpen(false)} />}
    </>
  );
}

export function GuideList() {
  const { t } = useTranslation(['guides', 'backoffice', 'common']);
  const [copying, setCopying] = useState<GuideRow>();

  const columns: Column<GuideRow>[] = [
    {
      header: t('course'),
      sort: 'title',
      kind: 'title',
      cell: (guide) => <Link to={pathOf(guide)}>{guide.title}</Link>,
    },
    { header: t('list.rules'), kind: 'text', cell: (guide) => <GuideBadges guide={guide} /> },
    { header: t('list.lessons'), cell: ({ lesson_count }) => lesson_count },
    { header: t('backoffice:nav.activities'), cell: ({ activity_count }) => activity_count },
    {
      header: t('common:table.actions'),
      kind: 'actions',
      cell: (guide) => (
        <RowActions>
          <Menu
            label={t('backoffice:list.actionsOf', { name: guide.title })}
            items={[
              { label: t('preview'), icon: Eye, to: `${pathOf(guide)}?tab=preview` },
              { label: t('duplicate.action'), icon: Copy, onSelect: () => setCopying(guide) },
            ]}
          />
        </RowActions>
      ),
    },
  ];

  return (
    <>
      <ManagedList
        label={t('backoffice:nav.guides')}
        operation={listGuides}
        shape={adminGuidesApi.list.input}
        defaults={{ sort: 'title' }}
        searchLabel={t('list.search')}
        columns={columns}
        empty={<EmptyState title={t('list.noneTitle')} text={t('list.noneText')} />}
      />
      {copying && <DuplicateDialog guide={copying} onClose={() => setCopying(undefined)} />}
    </>
  );
}
