import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { PeopleField } from '@/backoffice/lists/ui';
import { useNotify, useTenant } from '@/store/hooks';
import { useRead, useSubmit } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { changesBetween } from '@/ui/form/changes';
import { SelectField } from '@/ui/form/ChoiceField';
import { FormDialog } from '@/ui/form/FormDialog';
import { TextField } from '@/ui/form/TextField';
import { Columns, Note } from '@/ui/layout';
import type { Activity } from '@contract/api/activities';
import type { Slot } from '@contract/api/shifts';
import type { Outcome } from '@contract/failure';

import { createSlots, listPossibleLeads, updateSlot } from '../operations';
import { problemsOf, type SlotValues, toSlot, toValues } from '../values';
import { SpanFields } from './SpanFields';
import { WeeklyFields } from './WeeklyFields';

interface Props {
  activity: Activity;
  /** Absent for new ones. */
  slot?: Slot;
  onClose(): void;
}

function LeadsField({ activity, slot }: Omit<Props, 'onClose'>) {
  const { t } = useTranslation('shifts');
  const [search, setSearch] = useState('');
  const read = useRead(listPossibleLeads, { id: activity.id, 'filter[search]': search });

  return (
    <>
      <h3>{t('form.leads')}</h3>
      <Note>{t('form.leadsHint')}</Note>
      <PeopleField
        read={read}
        search={search}
        onSearch={setSearch}
        isEligible={() => true}
        chosenAtFirst={slot?.leads}
      />
    </>
  );
}

export function SlotDialog({ activity, slot, onClose }: Props) {
  const { t } = useTranslation(['shifts', 'common']);
  const zone = useTenant().time_zone;
  const notify = useNotify();
  const create = useSubmit(createSlots);
  const update = useSubmit(updateSlot);

  const initial = toValues(zone, activity, slot);

  const save = (values: SlotValues): Promise<Outcome<{ data: Slot | Slot[] }>> =>
    slot
      ? update({ ...changesBetween(toSlot(zone, initial), toSlot(zone, values)), id: slot.id })
      : create({ ...toSlot(zone, values), id: activity.id });

  return (
    <FormDialog
      title={t(slot ? 'manage.edit' : 'manage.add')}
      subtitle={activity.title}
      submitLabel={t('common:save')}
      initialValues={initial}
      validate={(values) => problemsOf(zone, activity.id, values)}
      onSubmit={save}
      onSuccess={({ data }) =>
        notify(Array.isArray(data) ? t('manage.added', { count: data.length }) : t('common:saved'))
      }
      onClose={onClose}
    >
      {!activity.slot_summary && <Alert tone="info">{t('form.first')}</Alert>}
      {slot && slot.occupied_quota > 0 && <Note>{t('form.tells')}</Note>}

      <SpanFields />
      {!slot && <WeeklyFields />}

      <Columns>
        <TextField name="title" label={t('form.title')} hint={t('form.titleHint')} />
        <TextField
          name="quota"
          label={t('form.quota')}
          hint={t('form.quotaHint')}
          inputMode="numeric"
        />
      </Columns>

      {activity.locations.length > 0 && (
        <SelectField
          name="location_id"
          label={t('form.place')}
          blank={t('form.noPlace')}
          options={activity.locations.map(({ id, address }) => ({
            value: String(id),
            label: address,
          }))}
        />
      )}

      <LeadsField activity={activity} slot={slot} />
    </FormDialog>
  );
}
