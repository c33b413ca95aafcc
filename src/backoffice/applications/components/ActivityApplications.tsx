import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { Button } from '@/ui/Button';
import { Row, Stack } from '@/ui/layout';
import type { Activity } from '@contract/api/activities';
import { isStanding } from '@contract/rules/activities';

import { AddPeopleDialog } from './AddPeopleDialog';
import { ApplicationList } from './ApplicationList';

export function ActivityApplications({ activity }: { activity: Activity }) {
  const { t } = useTranslation('backoffice');
  const [isAdding, setAdding] = useState(false);

  return (
    <Stack>
      {isStanding(activity) && (
        <Row>
          <Button variant="soft" icon={UserPlus} onClick={() => setAdding(true)}>
            {t('applications.add.title')}
          </Button>
        </Row>
      )}

      <ApplicationList activityId={activity.id} />

      {isAdding && <AddPeopleDialog activity={activity} onClose={() => setAdding(false)} />}
    </Stack>
  );
}
