import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { needsPeople, PeopleField } from '@/backoffice/lists/ui';
import { blankChoice, choiceProblems, toSlotIds } from '@/features/shifts/model';
import { SlotsField } from '@/features/shifts/ui';
import { useNotify } from '@/store/hooks';
import { useRead, useSubmit } from '@/store/use-operation';
import { FormDialog } from '@/ui/form/FormDialog';
import { Note } from '@/ui/layout';
import type { Activity } from '@contract/api/activities';
import { hasWithdrawn, isAccepted } from '@contract/rules/applications';

import { addPeople, listCandidates } from '../operations';

export function AddPeopleDialog({ activity, onClose }: { activity: Activity; onClose(): void }) {
  const { t } = useTranslation('backoffice');
  const notify = useNotify();
  const submit = useSubmit(addPeople);
  const [search, setSearch] = useState('');
  const read = useRead(listCandidates, { id: activity.id, 'filter[search]': search });

  return (
    <FormDialog
      title={t('applications.add.title')}
      submitLabel={t('applications.add.submit')}
      initialValues={{ people: new Array<string>(), slot_ids: blankChoice(activity) }}
      validate={(values) => ({ ...needsPeople(values), ...choiceProblems(values.slot_ids) })}
      onSubmit={({ people, slot_ids }) =>
        submit({ id: activity.id, people: people.map(Number), slot_ids: toSlotIds(slot_ids) })
      }
      onSuccess={({ data }) => notify(t('applications.add.done', { count: data.changed }))}
      onClose={onClose}
    >
      <Note>{t('applications.add.text')}</Note>
      {activity.slot_summary && <SlotsField isManager activityId={activity.id} />}
      <PeopleField
        read={read}
        search={search}
        onSearch={setSearch}
        isEligible={({ status_postulation: status }) =>
          status === null ||
          !((isAccepted(status) && !activity.slot_summary) || hasWithdrawn(status))
        }
      />
    </FormDialog>
  );
}
