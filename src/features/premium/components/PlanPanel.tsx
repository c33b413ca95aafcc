import { Crown } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useNotify } from '@/store/hooks';
import { useCommand } from '@/store/use-command';
import { useRead, useSubmit } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { Button } from '@/ui/Button';
import { ConfirmDialog } from '@/ui/form/FormDialog';
import { useFormat } from '@/ui/format';
import { Card, Note, Row, Stack } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';
import type { Offer, Plan } from '@contract/api/premium';
import { OPEN_STATES } from '@contract/rules/premium';

import { cancelPlan, showPlan, subscribe } from '../sagas';
import { Benefits } from './Benefits';
import styles from './Plan.module.css';
import { PlanStateBadge } from './PlanStateBadge';

function Subscription({ offer, last }: { offer: Offer; last: Plan | undefined }) {
  const { t } = useTranslation('premium');
  const [isBusy, setBusy] = useState(false);
  const send = useCommand(subscribe, ({ plans }) =>
    t(plans[0]?.state === 'active' ? 'started' : 'asked'),
  );

  async function start() {
    setBusy(true);
    await send({});
    setBusy(false);
  }

  return (
    <>
      {last?.state === 'declined' && (
        <Alert tone="warning">{t('declinedBecause', { reason: last.reason })}</Alert>
      )}
      <p>{t(offer.needs_approval ? 'terms.approval' : 'terms.atOnce', { count: offer.months })}</p>
      <Button icon={Crown} isBusy={isBusy} onClick={start}>
        {t(offer.needs_approval ? 'ask' : 'subscribe')}
      </Button>
    </>
  );
}

function OpenPlan({ plan }: { plan: Plan }) {
  const { t } = useTranslation('premium');
  const format = useFormat();
  const notify = useNotify();
  const cancel = useSubmit(cancelPlan);
  const [isAsking, setAsking] = useState(false);

  const kind = plan.state === 'active' ? 'plan' : 'request';

  return (
    <>
      <Row>
        <PlanStateBadge state={plan.state} />
      </Row>
      <p>
        {plan.ends_on
          ? t('runsUntil', { day: format.day(plan.ends_on) })
          : t('askedOn', { day: format.date(plan.requested_at) })}
      </p>
      <Button variant="outline" onClick={() => setAsking(true)}>
        {t(`cancel.${kind}.action`)}
      </Button>

      {isAsking && (
        <ConfirmDialog
          isCancellation
          title={t(`cancel.${kind}.title`)}
          text={t(`cancel.${kind}.text`)}
          submitLabel={t(`cancel.${kind}.confirm`)}
          onSubmit={() => cancel({})}
          onSuccess={() => notify(t(`cancel.${kind}.done`))}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function History({ plans }: { plans: Plan[] }) {
  const { t } = useTranslation('premium');
  const format = useFormat();

  return (
    <Stack gap="sm">
      <h3>{t('history')}</h3>
      <ul className={styles.history}>
        {plans.map(({ id, state, starts_on, ends_on, requested_at }) => (
          <li key={id}>
            <Note>
              {starts_on && ends_on
                ? `${format.day(starts_on)} – ${format.day(ends_on)}`
                : format.date(requested_at)}
            </Note>
            <PlanStateBadge state={state} />
          </li>
        ))}
      </ul>
    </Stack>
  );
}

/** What the plan gives, and where the viewer stands with it. */
export function PlanPanel() {
  const { t } = useTranslation('premium');

  return (
    <Loadable read={useRead(showPlan, {})} skeleton={<Skeleton height="17rem" />}>
      {({ offer, plans }) => {
        const open = plans.find(({ state }) => OPEN_STATES.includes(state));
        const past = plans.filter((plan) => plan !== open);

        return (
          <div className={styles.panel}>
            <Card title={t('includes')} className={styles.offer}>
              {offer.description && <p className={styles.description}>{offer.description}</p>}
              <Benefits />
            </Card>

            <Card title={t('mine')}>
              {open ? <OpenPlan plan={open} /> : <Subscription offer={offer} last={plans[0]} />}
              {past.length > 0 && <History plans={past} />}
            </Card>
          </div>
        );
      }}
    </Loadable>
  );
}
