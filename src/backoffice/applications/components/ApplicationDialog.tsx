import { CalendarDays, CircleHelp, Mail, MessageSquareText } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { useNotify } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { Dialog } from '@/ui/Dialog';
import { Facts } from '@/ui/Facts';
import { SelectField } from '@/ui/form/ChoiceField';
import { FormDialog } from '@/ui/form/FormDialog';
import { problemText, useFormat } from '@/ui/format';
import type { ApplicationRow } from '@contract/api/admin/applications';
import { DECISIONS, hasWithdrawn } from '@contract/rules/applications';
import { fullName } from '@contract/text';

import { decideApplications } from '../operations';
import { BookedSlots } from './BookedSlots';
import { usePartyWording } from './use-party';

interface Props {
  application: ApplicationRow;
  isDecidable: boolean;
  onClose(): void;
}

/** What a person wrote when applying, and every status that a manager can give them. */
export function ApplicationDialog({ application, isDecidable, onClose }: Props) {
  const { t } = useTranslation(['backoffice', 'applications', 'shifts', 'common']);
  const format = useFormat();
  const notify = useNotify();
  const party = usePartyWording();
  const decide = useSubmit(decideApplications);

  const {
    id,
    email,
    postulation_reason: comment,
    response,
    status_postulation: current,
  } = application;
  const heading = { title: fullName(application), subtitle: application.activity_title, onClose };

  const written = (
    <Facts
      facts={[
        email !== null && { icon: Mail, label: t('list.email'), value: email },
        ...party.factsOf(application),
        application.slots.length > 0 && {
          icon: CalendarDays,
          label: t('shifts:title'),
          value: <BookedSlots application={application} />,
        },
        application.guardian_consent === null && {
          icon: MessageSquareText,
          label: t('applications.comment'),
          value: comment || t('applications.noComment'),
        },
        ...response.map(({ name, values }) => ({
          icon: CircleHelp,
          label: name,
          value: format.list(values),
        })),
      ]}
    />
  );

  if (!isDecidable) {
    return (
      <Dialog {...heading}>
        {written}
        <Alert tone="info">
          {hasWithdrawn(current)
            ? t('applications.hasWithdrawn')
            : problemText({ code: 'own_application' })}
        </Alert>
      </Dialog>
    );
  }

  return (
    <FormDialog
      {...heading}
      submitLabel={t('common:save')}
      initialValues={{ status: String(current) }}
      onSubmit={({ status }) =>
        decide({
          ids: [id],
          status_postulation: DECISIONS.find((each) => String(each) === status) ?? current,
        })
      }
      onSuccess={() => notify(t('common:saved'))}
    >
      {written}
      <SelectField
        name="status"
        label={t('list.status')}
        hint={t('applications.statusHint')}
        options={DECISIONS.map((status) => ({
          value: String(status),
          label: t(`applications:status.${status}`),
        }))}
      />
    </FormDialog>
  );
}
