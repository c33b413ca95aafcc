import type { checkinApi, Listed } from '@contract/api/checkin';
import type { InputOf } from '@contract/endpoint';
import { fullName } from '@contract/text';
import { toWallClock } from '@contract/wall-clock';

import { exportTable } from '../../documents/export';
import type { Column } from '../../documents/table';
import type { Call } from '../../http/route';
import { wordsFor } from '../../words';
import { audit } from '../audit';
import { loadRoll } from './roll';

export function exportRoll(call: Call, { id, format }: InputOf<typeof checkinApi.export>) {
  return exportTable(call, format, async (tx) => {
    const t = wordsFor(tx.locale, 'checkin');
    const roll = await loadRoll(tx, call.actor, id);

    const onClock = (instant: string | null) =>
      instant && toWallClock(tx.tenant.time_zone, instant).replace('T', ' ');

    const columns: Column<Listed>[] = [
      { header: t('sheet.person'), width: 30, cell: fullName },
      { header: t('sheet.area'), width: 20, cell: ({ area }) => area },
      {
        header: t('sheet.attendance'),
        width: 14,
        cell: ({ attendance }) => attendance && t(`sheet.${attendance}`),
      },
      { header: t('sheet.arrived'), width: 17, cell: ({ arrived_at }) => onClock(arrived_at) },
      { header: t('sheet.left'), width: 17, cell: ({ left_at }) => onClock(left_at) },
      { header: t('sheet.hours'), width: 8, cell: ({ hours }) => hours },
      {
        header: t('walkIn.badge'),
        width: 12,
        cell: (row) => (row.is_walk_in ? t('sheet.yes') : null),
      },
    ];

    await audit(tx, call.actor, [
      {
        kind: 'activity.exported',
        subjectId: roll.activity_id,
        details: { rows: roll.people.length },
      },
    ]);

    const about = [roll.activity_title, roll.title, onClock(roll.starts_at), roll.address];

    return {
      title: t('roll.title'),
      notes: [about.filter(Boolean).join(' · ')],
      columns,
      rows: roll.people,
    };
  });
}
