import { Archive, Copy, Flag, type LucideIcon, Play, Send, Undo2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';

import type { BulkAction } from '@/backoffice/lists/ui';
import { useCan } from '@/store/hooks';
import { useCommand } from '@/store/use-command';
import type { MenuItem } from '@/ui/Menu';
import type { Activity } from '@contract/api/activities';
import { ActivityStatus } from '@contract/rules/activities';
import { isPublishing } from '@contract/rules/proposals';

import { duplicateActivity, setActivitiesStatus } from '../operations';

const { draft, open, inProgress, finished, archived } = ActivityStatus;

interface Move {
  name: 'publish' | 'start' | 'close' | 'reopen' | 'archive' | 'restore';
  icon: LucideIcon;
  from: ActivityStatus[];
  to: ActivityStatus;
}

/** Each can be undone by another, so none asks first. */
const MOVES: Move[] = [
  { name: 'publish', icon: Send, from: [draft], to: open },
  { name: 'start', icon: Play, from: [open], to: inProgress },
  { name: 'close', icon: Flag, from: [open, inProgress], to: finished },
  { name: 'reopen', icon: Undo2, from: [finished], to: open },
  { name: 'archive', icon: Archive, from: [draft, open, inProgress, finished], to: archived },
  { name: 'restore', icon: Undo2, from: [archived], to: draft },
];

/** What a manager can do to activities, for a bulk bar and for the menu of one. */
export function useActivityCommands({ except }: { except?: Move['name'] } = {}) {
  const { t } = useTranslation('backoffice');
  const navigate = useNavigate();
  const mayPublish = useCan()('activities.publish');

  const setStatus = useCommand(setActivitiesStatus, ({ data }) =>
    t('activities.updated', { count: data.changed }),
  );
  const duplicate = useCommand(duplicateActivity, () => t('activities.duplicated'));

  const moves = MOVES.filter(({ name }) => name !== except).map(
    ({ name, icon, from, to }): BulkAction<Activity> => ({
      label: t(`activities.moves.${name}`),
      icon,
      suits: (activity) =>
        from.includes(activity.status) && (mayPublish || !isPublishing(activity, to)),
      run: (activities) => void setStatus({ ids: activities.map(({ id }) => id), status: to }),
    }),
  );

  async function editCopyOf({ id }: Activity) {
    const copy = await duplicate({ id });
    if (copy) void navigate(`/admin/activities/${copy.data.id}/edit`);
  }

  const menuFor = (activity: Activity): MenuItem[] => [
    ...moves
      .filter(({ suits }) => suits(activity))
      .map(({ label, icon, run }) => ({ label, icon, onSelect: () => run([activity]) })),
    { label: t('activities.duplicate'), icon: Copy, onSelect: () => editCopyOf(activity) },
  ];

  return { moves, menuFor };
}
