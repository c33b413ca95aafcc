import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useNotify, useUser } from '@/store/hooks';
import { useRead, useSubmit } from '@/store/use-operation';
import { Button } from '@/ui/Button';
import { ConfirmDialog } from '@/ui/form/FormDialog';
import { Card, Row } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';

import { resetTwoStep, showPersonAccess, unlinkSso } from '../operations';

/** How a person signs in, and the way back in for someone who lost their phone or changed account. */
export function PersonAccess({ personId: id }: { personId: number }) {
  const { t } = useTranslation(['access', 'common']);
  const notify = useNotify();
  const isOwn = useUser().id === id;
  const commands = { reset: useSubmit(resetTwoStep), unlink: useSubmit(unlinkSso) };
  const [asked, setAsked] = useState<keyof typeof commands>();

  const button = (command: keyof typeof commands) => (
    <Button variant="outline" size="sm" onClick={() => setAsked(command)}>
      {t(`person.${command}`)}
    </Button>
  );

  return (
    <Card title={t('person.title')}>
      <Loadable read={useRead(showPersonAccess, { id })} skeleton={<Skeleton height="1.5rem" />}>
        {({ data: { has_two_step, has_sso } }) => (
          <>
            <Row gap="md">
              {t(has_two_step ? 'person.hasTwoStep' : 'person.noTwoStep')}
              {has_two_step && !isOwn && button('reset')}
            </Row>
            {has_sso && (
              <Row gap="md">
                {t('person.hasSso')}
                {button('unlink')}
              </Row>
            )}
          </>
        )}
      </Loadable>

      {asked && (
        <ConfirmDialog
          title={t(`person.${asked}`)}
          text={t(`person.${asked}Text`)}
          submitLabel={t(`person.${asked}`)}
          onSubmit={() => commands[asked]({ id })}
          onSuccess={() => notify(t('common:saved'))}
          onClose={() => setAsked(undefined)}
        />
      )}
    </Card>
  );
}
