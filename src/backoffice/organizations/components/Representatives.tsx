import { Mail, UserMinus, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useFlag, useNotify, useUser } from '@/store/hooks';
import { useCommand } from '@/store/use-command';
import { useSubmit } from '@/store/use-operation';
import { Badge } from '@/ui/Badge';
import { Button, IconButton } from '@/ui/Button';
import { type Column, DataTable, RowActions } from '@/ui/DataTable';
import { ConfirmDialog } from '@/ui/form/FormDialog';
import { PersonIdentity } from '@/ui/Identity';
import { Note } from '@/ui/layout';
import { Section } from '@/ui/Section';
import type { OrganizationProfile, Representative } from '@contract/api/admin/organizations';
import { fullName } from '@contract/text';

import { inviteAgain, removeRepresentative } from '../operations';
import { InviteDialog } from './dialogs';

const TONES = { active: 'success', listed: 'warning', inactive: 'neutral' } as const;

interface Props {
  organization: OrganizationProfile;
  mayEdit: boolean;
}

export function Representatives({ organization, mayEdit }: Props) {
  const { t } = useTranslation(['organizations', 'common']);
  const user = useUser();
  const notify = useNotify();
  const resend = useCommand(inviteAgain, () => t('team.sent'));
  const remove = useSubmit(removeRepresentative);
  const [isInviting, setInviting] = useState(false);
  const [leaving, setLeaving] = useState<Representative>();
  const mustAskAdmin = useFlag('conceal_accounts') && user.role_name !== 'admin';
  const { id, representatives } = organization;

  const columns: (Column<Representative> | false)[] = [
    {
      header: t('name'),
      kind: 'title',
      cell: (person) => <PersonIdentity person={person} detail={person.email} />,
    },
    {
      header: t('team.account'),
      cell: ({ state }) => <Badge tone={TONES[state]}>{t(`team.states.${state}`)}</Badge>,
    },
    mayEdit && {
      header: t('common:table.actions'),
      kind: 'actions',
      cell: (person) =>
        person.id !== user.id && (
          <RowActions>
            {person.state === 'listed' && (
              <IconButton
                icon={Mail}
                size="sm"
                label={t('team.resend')}
                onClick={() => resend({ id, person_id: person.id })}
              />
            )}
            <IconButton
              icon={UserMinus}
              size="sm"
              label={t('common:form.remove')}
              onClick={() => setLeaving(person)}
            />
          </RowActions>
        ),
    },
  ];

  const action = mayEdit && !mustAskAdmin && (
    <Button variant="outline" icon={UserPlus} onClick={() => setInviting(true)}>
      {t('team.invite')}
    </Button>
  );

  return (
    <Section title={t('representatives')} lead={t('team.lead')} action={action}>
      {representatives.length === 0 ? (
        <Note>{t('team.none')}</Note>
      ) : (
        <DataTable label={t('team.table')} rows={representatives} columns={columns} />
      )}

      {mayEdit && mustAskAdmin && <Note>{t('team.askAdmin')}</Note>}

      {isInviting && (
        <InviteDialog organization={organization} onClose={() => setInviting(false)} />
      )}
      {leaving && (
        <ConfirmDialog
          title={t('team.remove')}
          subtitle={fullName(leaving)}
          text={t('team.removeText')}
          submitLabel={t('common:form.remove')}
          onSubmit={() => remove({ id, person_id: leaving.id })}
          onSuccess={() => notify(t('common:saved'))}
          onClose={() => setLeaving(undefined)}
        />
      )}
    </Section>
  );
}
