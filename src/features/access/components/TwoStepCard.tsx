import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useUser } from '@/store/hooks';
import { useRead } from '@/store/use-operation';
import { Badge } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { Actions, Card, Note, Row } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';

import { showTwoStep } from '../operations';
import { RenewCodesDialog, TurnOffDialog, TurnOnDialog } from './TwoStepDialogs';

function TwoStepSettings() {
  const { t } = useTranslation('access');
  const [dialog, setDialog] = useState<'on' | 'renew' | 'off'>();
  const close = () => setDialog(undefined);

  const button = (opens: typeof dialog, label: string) => (
    <Button variant="outline" onClick={() => setDialog(opens)}>
      {label}
    </Button>
  );

  return (
    <Card title={t('twoStep.title')}>
      <Note>{t('twoStep.lead')}</Note>

      <Loadable read={useRead(showTwoStep, {})} skeleton={<Skeleton height="5.5rem" />}>
        {({ data: { is_on, is_required, codes_left } }) => (
          <>
            <Row>
              <Badge tone={is_on ? 'success' : 'neutral'}>
                {t(is_on ? 'twoStep.on' : 'twoStep.off')}
              </Badge>
              {is_on && t('recovery.left', { count: codes_left })}
            </Row>
            {is_required && <Note>{t('twoStep.required')}</Note>}

            <Actions>
              {is_on ? button('renew', t('recovery.renew')) : button('on', t('twoStep.turnOn'))}
              {is_on && !is_required && button('off', t('twoStep.turnOff'))}
            </Actions>
          </>
        )}
      </Loadable>

      {dialog === 'on' && <TurnOnDialog onClose={close} />}
      {dialog === 'renew' && <RenewCodesDialog onClose={close} />}
      {dialog === 'off' && <TurnOffDialog onClose={close} />}
    </Card>
  );
}

/** Like everything that is not the profile itself, it waits until the profile is complete. */
export function TwoStepCard() {
  return useUser().must_complete_profile ? null : <TwoStepSettings />;
}
