import { useTranslation } from 'react-i18next';

import { useRead } from '@/store/use-operation';
import { Avatar } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Identity } from '@/ui/Identity';
import { Actions, Stack } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';
import { fullName, mailtoOf } from '@contract/text';

import { listContacts } from '../operations';

interface Props {
  title: string;
  /** Why one would write to them. */
  text: string;
  onClose(): void;
}

/** The programme's admins, each with a link to write to them. */
export function ContactsDialog({ title, text, onClose }: Props) {
  const { t } = useTranslation();
  const read = useRead(listContacts, {});

  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>

      <Loadable read={read} skeleton={<Skeleton height="3rem" />}>
        {({ data }) => (
          <Stack gap="sm">
            {data.map(
              ({ email, ...person }) =>
                email && (
                  <Identity
                    key={person.id}
                    picture={<Avatar person={person} />}
                    name={<a href={mailtoOf(email)}>{fullName(person)}</a>}
                    detail={email}
                  />
                ),
            )}
          </Stack>
        )}
      </Loadable>

      <Actions>
        <Button onClick={onClose}>{t('understood')}</Button>
      </Actions>
    </Dialog>
  );
}
