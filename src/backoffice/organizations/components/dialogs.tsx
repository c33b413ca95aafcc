import { useTranslation } from 'react-i18next';

import { useNotify, useUploadProgress } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { FormDialog } from '@/ui/form/FormDialog';
import { ImageField, imageProblems, type ImageValue } from '@/ui/form/ImageField';
import { TextAreaField, TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { Columns } from '@/ui/layout';
import { OrganizationMark } from '@/ui/OrganizationMark';
import { invitee, type Organization, suspension } from '@contract/api/admin/organizations';
import type { Outcome } from '@contract/failure';
import { IMAGE_LIMITS } from '@contract/rules/images';
import { LOGO_FORMATS, ORGANIZATION_LIMITS } from '@contract/rules/organizations';

import { invite, removeLogo, setLogo, suspend } from '../operations';

interface Props {
  organization: Organization;
  onClose(): void;
}

function LogoField() {
  const { t } = useTranslation('organizations');
  const progress = useUploadProgress();

  return (
    <ImageField
      name="image"
      label={t('logo.field')}
      hint={t('logo.hint', { max: IMAGE_LIMITS.megabytes })}
      chooseLabel={t('logo.choose')}
      removeLabel={t('logo.remove')}
      formats={LOGO_FORMATS}
      progress={progress}
      preview={(address) => <OrganizationMark logo={address} />}
    />
  );
}

export function LogoDialog({ organization: { id, logo }, onClose }: Props) {
  const { t } = useTranslation(['organizations', 'common']);
  const notify = useNotify();
  const upload = useSubmit(setLogo);
  const remove = useSubmit(removeLogo);

  async function save({ image }: { image: ImageValue }): Promise<Outcome<unknown>> {
    if (image === logo) return { ok: true, value: null };

    return image instanceof File ? upload({ id, image }) : remove({ id });
  }

  return (
    <FormDialog<{ image: ImageValue }, unknown>
      title={t('logo.change')}
      submitLabel={t('common:save')}
      initialValues={{ image: logo }}
      validate={({ image }) => imageProblems('image', image)}
      onSubmit={save}
      onSuccess={() => notify(t('common:saved'))}
      onClose={onClose}
    >
      <LogoField />
    </FormDialog>
  );
}

export function SuspendDialog({ organization, onClose }: Props) {
  const { t } = useTranslation('organizations');
  const notify = useNotify();
  const submit = useSubmit(suspend);

  return (
    <FormDialog
      isDangerous
      title={t('suspension.title')}
      subtitle={organization.bussiness_name}
      submitLabel={t('suspension.suspend')}
      initialValues={{ reason: '' }}
      validate={(values) => problemsWith(suspension, values)}
      onSubmit={(values) => submit({ ...values, id: organization.id })}
      onSuccess={() => notify(t('suspension.done'))}
      onClose={onClose}
    >
      <p>{t('suspension.text')}</p>
      <TextAreaField
        isRequired
        name="reason"
        label={t('suspension.reason')}
        hint={t('suspension.reasonHint')}
        limit={ORGANIZATION_LIMITS.reason}
      />
    </FormDialog>
  );
}

export function InviteDialog({ organization, onClose }: Props) {
  const { t } = useTranslation(['organizations', 'common']);
  const notify = useNotify();
  const submit = useSubmit(invite);

  return (
    <FormDialog
      title={t('team.invite')}
      subtitle={organization.bussiness_name}
      submitLabel={t('team.send')}
      initialValues={{ name: '', surname: '', email: '' }}
      validate={(values) => problemsWith(invitee, values)}
      onSubmit={(values) => submit({ ...values, id: organization.id })}
      onSuccess={() => notify(t('team.sent'))}
      onClose={onClose}
    >
      <Columns>
        <TextField isRequired name="name" label={t('common:person.name')} autoComplete="off" />
        <TextField
          isRequired
          name="surname"
          label={t('common:person.surname')}
          autoComplete="off"
        />
      </Columns>
      <TextField
        isRequired
        name="email"
        type="email"
        label={t('team.email')}
        hint={t('team.inviteHint')}
        autoComplete="off"
      />
    </FormDialog>
  );
}
