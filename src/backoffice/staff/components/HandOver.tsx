import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

import { useTenant } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { Button } from '@/ui/Button';
import { Card, Note, Row } from '@/ui/layout';
import type { PersonRecord } from '@contract/api/admin/staff';
import { can, ROLES } from '@contract/permissions';

import { handOver } from '../operations';
import { PickPersonDialog } from './PickPersonDialog';

/** What is in a person's charge, with a warning once they can no longer look after it. */
export function HandOver({ person }: { person: PersonRecord }) {
  const { t } = useTranslation('staff');
  const tenant = useTenant();
  const submit = useSubmit(handOver);
  const [what, setWhat] = useState<'activities' | 'dependents'>();

  const { id, role, activities, dependents } = person;
  if (activities.length === 0 && dependents === 0) return null;

  const managerRoles = ROLES.filter((each) => can(tenant, each, 'activities.manage'));

  const isOrphaned =
    person.state === 'inactive' ||
    (activities.length > 0 && !managerRoles.includes(role)) ||
    (dependents > 0 && role !== 'user-articulator');

  return (
    <Card title={t('handOver.title')}>
      {isOrphaned ? (
        <Alert tone="warning">{t('handOver.needed')}</Alert>
      ) : (
        <Note>{t('handOver.lead')}</Note>
      )}

      {activities.length > 0 && (
        <ul>
          {activities.map((activity) => (
            <li key={activity.id}>
              <Link to={`/admin/activities/${activity.id}`}>{activity.title}</Link>
            </li>
          ))}
        </ul>
      )}

      <Row>
        {activities.length > 0 && (
          <Button variant="outline" size="sm" onClick={() => setWhat('activities')}>
            {t('handOver.activities', { count: activities.length })}
          </Button>
        )}
        {dependents > 0 && (
          <Button variant="outline" size="sm" onClick={() => setWhat('dependents')}>
            {t('handOver.dependents', { count: dependents })}
          </Button>
        )}
      </Row>

      {what && (
        <PickPersonDialog
          title={t('handOver.toWhom')}
          roles={what === 'activities' ? managerRoles : ['user-articulator']}
          exceptId={id}
          onPick={(successorId) => submit({ id, what, successor_id: successorId })}
          onClose={() => setWhat(undefined)}
        />
      )}
    </Card>
  );
}
