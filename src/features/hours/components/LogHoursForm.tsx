import { nanoid } from '@reduxjs/toolkit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useAppSelector, useTenant, useToday, useUser } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { SelectField } from '@/ui/form/ChoiceField';
import { Form } from '@/ui/form/Form';
import { DialogActions } from '@/ui/form/SubmitButton';
import type { LoggableActivity } from '@contract/api/hours';
import { problem } from '@contract/problems';

import { logHours } from '../sagas';
import { selectUnsentHours } from '../slice';
import { toWork, toWorkValues, useWorkCheck, WorkFields } from './WorkFields';

interface Props {
  activities: LoggableActivity[];
  preset: LoggableActivity | undefined;
  onClose(): void;
}

export function LogHoursForm({ activities, preset, onClose }: Props) {
  const { t } = useTranslation(['hours', 'common']);
  const user = useUser();
  const tenant = useTenant();
  const today = useToday();
  const unsent = useAppSelector(selectUnsentHours);
  const checkWork = useWorkCheck();
  const submit = useSubmit(logHours);

  const [{ entry, idempotencyKey }] = useState(() => {
    if (unsent && (!preset || preset.id === unsent.entry.activity_id)) return unsent;

    const only = activities.length === 1 ? activities[0] : undefined;
    const blank = {
      activity_id: (preset ?? only)?.id,
      hours: 1,
      activity_day: today,
      commentary: '',
    };

    return { entry: blank, idempotencyKey: nanoid() };
  });

  const chosenIn = (values: { activity_id: string }) =>
    activities.find(({ id }) => String(id) === values.activity_id);

  return (
    <Form
      initialValues={{ ...toWorkValues(entry), activity_id: String(entry.activity_id ?? '') }}
      validate={(values) => ({
        ...(!chosenIn(values) && { activity_id: problem('required') }),
        ...checkWork(values, chosenIn(values)),
      })}
      onSubmit={(values) =>
        submit({
          idempotencyKey,
          entry: {
            ...toWork(values, chosenIn(values)),
            user_id: user.id,
            activity_id: Number(values.activity_id),
            upload_type: tenant.id,
            formsSend: [],
          },
        })
      }
      onSuccess={onClose}
    >
      {({ values }) => (
        <>
          {!preset && (
            <SelectField
              name="activity_id"
              label={t('activity')}
              blank={t('common:form.choose')}
              options={activities.map(({ id, title }) => ({ value: String(id), label: title }))}
            />
          )}
          <WorkFields activity={chosenIn(values)} />
          <DialogActions busyLabel={t('common:form.sending')} onCancel={onClose}>
            {t('form.submit')}
          </DialogActions>
        </>
      )}
    </Form>
  );
}
