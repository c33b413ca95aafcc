import { Pencil, Send } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { useCan } from '@/store/hooks';
import { useCommand } from '@/store/use-command';
import { Alert } from '@/ui/Alert';
import { Button, ButtonLink } from '@/ui/Button';
import { useFormat } from '@/ui/format';
import { Row, Stack } from '@/ui/layout';
import type { Activity } from '@contract/api/activities';
import { ActivityStatus, missingToPublish } from '@contract/rules/activities';

import { setActivitiesStatus } from '../operations';

/** A draft's next step: publishing it, or else what it still lacks. */
export function DraftNotice({ activity }: { activity: Activity }) {
  const { t } = useTranslation('backoffice');
  const format = useFormat();
  const mayPublish = useCan()('activities.publish');
  const publish = useCommand(setActivitiesStatus, () => t('draft.published'));

  if (activity.status !== ActivityStatus.draft || !mayPublish) return null;

  const status = ActivityStatus.open;
  const missing = missingToPublish(activity).map((field) => t(`draft.needs.${field}`));

  return (
    <Alert tone="info">
      <Stack gap="sm">
        <p>
          {t('draft.unseen')}{' '}
          {missing.length > 0 && t('draft.missing', { list: format.list(missing) })}
        </p>
        <Row>
          {missing.length > 0 ? (
            <ButtonLink size="sm" icon={Pencil} to={`/admin/activities/${activity.id}/edit`}>
              {t('draft.complete')}
            </ButtonLink>
          ) : (
            <Button size="sm" icon={Send} onClick={() => publish({ ids: [activity.id], status })}>
              {t('activities.moves.publish')}
            </Button>
          )}
        </Row>
      </Stack>
    </Alert>
  );
}
