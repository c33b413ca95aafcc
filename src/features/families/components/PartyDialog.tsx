import { Users } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useNotify, useToday } from '@/store/hooks';
import { useRead, useSubmit } from '@/store/use-operation';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Disclosure } from '@/ui/Disclosure';
import { Form } from '@/ui/form/Form';
import { ConfirmDialog } from '@/ui/form/FormDialog';
import { DialogActions } from '@/ui/form/SubmitButton';
import { problemText, useFormat } from '@/ui/format';
import { Note, Stack } from '@/ui/layout';
import type { Activity } from '@contract/api/activities';
import type { FamilyMember } from '@contract/api/families';
import { problem } from '@contract/problems';
import { openingRefusal, withdrawRefusal } from '@contract/rules/applications';
import { fullName } from '@contract/text';

import { bringFamily, listFamily, takeOut } from '../operations';
import { FamilyPicker, NO_FAMILY } from './FamilyPicker';
import { MemberList } from './MemberList';

interface Props {
  activity: Activity;
  onClose(): void;
}

function BringForm({ activity, onClose }: Props) {
  const { t } = useTranslation('families');
  const notify = useNotify();
  const bring = useSubmit(bringFamily);
  const refusal = openingRefusal(activity, useToday());

  if (refusal) return <Note>{problemText({ code: refusal })}</Note>;

  return (
    <Form
      initialValues={NO_FAMILY}
      validate={({ family_ids }) => ({
        ...(family_ids.length === 0 && { family_ids: problem('required') }),
      })}
      onSubmit={(values) => bring({ ...values, activity_id: activity.id })}
      onSuccess={() => {
        notify(t('party.added'));
        onClose();
      }}
    >
      <FamilyPicker activity={activity} />

      <Disclosure label={t('party.terms')} text={activity.terms_and_conditions} />

      <DialogActions onCancel={onClose}>{t('party.submit')}</DialogActions>
    </Form>
  );
}

function PartyDialog({ activity, party, onClose }: Props & { party: FamilyMember[] }) {
  const { t } = useTranslation('families');
  const notify = useNotify();
  const remove = useSubmit(takeOut);
  const [leaving, setLeaving] = useState<FamilyMember>();

  return (
    <>
      <Dialog title={t('party.title')} subtitle={activity.title} onClose={onClose}>
        <MemberList
          members={party}
          actionsOf={(member) => (
            <Button
              variant="outline"
              size="sm"
              aria-label={t('party.takeOutNamed', { name: fullName(member) })}
              onClick={() => setLeaving(member)}
            >
              {t('party.takeOut')}
            </Button>
          )}
        />
        <BringForm activity={activity} onClose={onClose} />
      </Dialog>

      {leaving && (
        <ConfirmDialog
          title={t('party.takeOutNamed', { name: fullName(leaving) })}
          text={t('party.takeOutText')}
          submitLabel={t('party.takeOut')}
          onSubmit={() => remove({ activity_id: activity.id, member_id: leaving.id })}
          onSuccess={() => notify(t('party.takenOut'))}
          onClose={() => setLeaving(undefined)}
        />
      )}
    </>
  );
}

function Party({ activity }: { activity: Activity }) {
  const { t } = useTranslation('families');
  const format = useFormat();
  const [isOpen, setOpen] = useState(false);

  const family = useRead(listFamily, { activity_id: activity.id }).data?.data ?? [];
  const party = family.filter(({ is_booked }) => is_booked);

  return (
    <Stack gap="xs">
      {party.length > 0 && (
        <Note>{t('party.with', { names: format.list(party.map(({ name }) => name)) })}</Note>
      )}
      <Button variant="outline" icon={Users} onClick={() => setOpen(true)}>
        {t(party.length > 0 ? 'party.change' : 'party.bring')}
      </Button>
      {isOpen && <PartyDialog activity={activity} party={party} onClose={() => setOpen(false)} />}
    </Stack>
  );
}

/** Who comes with the viewer, and the way to change that, for as long as they could withdraw. */
export function PartyButton({ activity }: { activity: Activity }) {
  return withdrawRefusal(activity) ? null : <Party activity={activity} />;
}
