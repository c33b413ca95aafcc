import { BellRing, KeyRound, MailCheck, MailWarning, Send, UserCheck, Users } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { PagedTable } from '@/backoffice/lists/ui';
import { useCommand } from '@/store/use-command';
import { useRead } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { Button, ButtonLink } from '@/ui/Button';
import { type Column, RowActions } from '@/ui/DataTable';
import { useFormat } from '@/ui/format';
import { Note, Row, Stack } from '@/ui/layout';
import { Menu } from '@/ui/Menu';
import { ProgressBar } from '@/ui/ProgressBar';
import { Stat, Stats } from '@/ui/Stat';
import { EmptyState } from '@/ui/States';
import { useUrlQuery } from '@/ui/use-url-query';
import { adminRosterApi, type AreaRow, type Standings } from '@contract/api/admin/roster';
import { INVITATIONS_PER_MINUTE } from '@contract/rules/invitations';

import { useFollowing } from '../hooks';
import { listAreas, stopInvitations } from '../operations';
import { type Outreach, OutreachDialog, reachOf } from './OutreachDialog';

const REFRESH_MS = 15_000;

const ACTIONS = [
  { action: 'invite', icon: Send },
  { action: 'remind', icon: BellRing },
  { action: 'codes', icon: KeyRound },
] as const;

function Totals({ totals, onOpen }: { totals: Standings; onOpen(outreach: Outreach): void }) {
  const { t } = useTranslation('roster');
  const { number } = useFormat();
  const stop = useCommand(stopInvitations, () => t('invitations.stopped'));

  return (
    <>
      <Stats>
        <Stat icon={Users} label={t('standings.employees')} value={number(totals.employees)} />
        <Stat
          icon={UserCheck}
          tone="success"
          label={t('standings.activated')}
          value={number(totals.activated)}
        />
        <Stat
          icon={MailCheck}
          tone="info"
          label={t('standings.invited')}
          value={number(totals.invited + totals.waiting)}
        />
        <Stat
          icon={MailWarning}
          tone={totals.failed > 0 ? 'danger' : 'neutral'}
          label={t('standings.failed')}
          value={number(totals.failed)}
          to="/admin/mail?state=retrying,failed"
        />
      </Stats>

      {totals.waiting > 0 && (
        <Alert tone="info">
          <Row>
            {t('invitations.waiting', { count: totals.waiting, pace: INVITATIONS_PER_MINUTE })}
            <Button variant="outline" size="sm" onClick={() => void stop({})}>
              {t('invitations.stop')}
            </Button>
          </Row>
        </Alert>
      )}

      <Row>
        {ACTIONS.filter(({ action }) => reachOf(action, totals) > 0).map(({ action, icon }) => (
          <Button
            key={action}
            icon={icon}
            variant={action === 'invite' ? 'primary' : 'outline'}
            onClick={() => onOpen({ action, standings: totals })}
          >
            {t(`invitations.${action}.action`)}
          </Button>
        ))}
      </Row>
    </>
  );
}

/** How far each area is on the way to its accounts, and what moves it on. */
export function Invitations() {
  const { t } = useTranslation(['roster', 'backoffice', 'common']);
  const { number } = useFormat();
  const [query, change] = useUrlQuery(adminRosterApi.areas.input, {});
  const [outreach, setOutreach] = useState<Outreach>();

  const read = useRead(listAreas, query);
  const totals = read.data?.totals;
  useFollowing(read, !!totals?.waiting && REFRESH_MS);

  const nameOf = ({ area }: AreaRow) => area || t('invitations.noArea');

  function menuOf(row: AreaRow) {
    const items = ACTIONS.filter(({ action }) => reachOf(action, row) > 0).map(
      ({ action, icon }) => ({
        label: t(`invitations.${action}.action`),
        icon,
        onSelect: () => setOutreach({ action, standings: row, area: row.area, name: nameOf(row) }),
      }),
    );

    return (
      items.length > 0 && (
        <RowActions>
          <Menu label={t('backoffice:list.actionsOf', { name: nameOf(row) })} items={items} />
        </RowActions>
      )
    );
  }

  const columns: Column<AreaRow>[] = [
    { header: t('fields.area.label'), kind: 'title', cell: nameOf },
    {
      header: t('standings.activated'),
      cell: ({ activated: done, employees: total }) => (
        <ProgressBar done={done} total={total} label={t('invitations.share', { done, total })} />
      ),
    },
    { header: t('standings.uninvited'), cell: (row) => number(row.uninvited) },
    { header: t('standings.invited'), cell: (row) => number(row.invited + row.waiting) },
    { header: t('standings.failed'), cell: (row) => number(row.failed) },
    {
      header: t('standings.noEmail'),
      cell: ({ coded, uncoded }) => (
        <>
          {number(coded + uncoded)}
          {coded > 0 && <Note>{t('standings.coded', { coded })}</Note>}
        </>
      ),
    },
    { header: t('common:table.actions'), kind: 'actions', cell: menuOf },
  ];

  return (
    <Stack>
      {totals && totals.employees > 0 && <Totals totals={totals} onOpen={setOutreach} />}
      <PagedTable
        label={t('invitations.byArea')}
        read={read}
        columns={columns}
        onPage={(page) => change('page[number]', page)}
        empty={
          <EmptyState
            title={t('invitations.noneTitle')}
            text={t('invitations.noneText')}
            action={<ButtonLink to="/admin/roster">{t('invitations.import')}</ButtonLink>}
          />
        }
      />
      {outreach && <OutreachDialog {...outreach} onClose={() => setOutreach(undefined)} />}
    </Stack>
  );
}
