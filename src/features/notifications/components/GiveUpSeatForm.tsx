import { CalendarDays, HeartHandshake, Users } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useRead, useSubmit } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { Facts } from '@/ui/Facts';
import { Form } from '@/ui/form/Form';
import { SubmitButton } from '@/ui/form/SubmitButton';
import { failureText, useFormat } from '@/ui/format';
import { Loadable, Skeleton } from '@/ui/States';
import type { RefusalCode } from '@contract/problems';

import { giveUpSeat, showRemindedSeat } from '../operations';

/** Trying again would not help with these. */
const DEAD_ENDS: RefusalCode[] = ['link_invalid', 'link_expired', 'seat_already_free'];

/** It waits for a tap, so that no scanner that opens the link costs someone their seat. */
export function GiveUpSeatForm({ token }: { token: string }) {
  const { t } = useTranslation('notifications');
  const format = useFormat();
  const read = useRead(showRemindedSeat, { token });
  const submit = useSubmit(giveUpSeat);
  const [isDone, setDone] = useState(false);

  if (isDone) return <Alert tone="success">{t('giveUp.done')}</Alert>;

  const { failure } = read;
  if (failure && DEAD_ENDS.some((code) => code === failure.code))
    return <Alert tone="info">{failureText(failure)}</Alert>;

  return (
    <Loadable read={read} skeleton={<Skeleton height="10rem" />}>
      {({ data: { title, starts_at: start, party } }) => (
        <Form initialValues={{ token }} onSubmit={submit} onSuccess={() => setDone(true)}>
          <Facts
            facts={[
              { icon: HeartHandshake, label: t('giveUp.activity'), value: title },
              start !== null && {
                icon: CalendarDays,
                label: t('giveUp.when'),
                value: format.dateTime(start),
              },
              party.length > 0 && {
                icon: Users,
                label: t('giveUp.party'),
                value: format.list(party),
              },
            ]}
          />
          <SubmitButton>{t('giveUp.submit')}</SubmitButton>
        </Form>
      )}
    </Loadable>
  );
}
