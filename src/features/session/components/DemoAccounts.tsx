import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useAppSelector, useFlag } from '@/store/hooks';
import { selectPage } from '@/store/selectors';
import { useSubmit } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { Button } from '@/ui/Button';
import { failureText } from '@/ui/format';
import { Note, Row, Stack } from '@/ui/layout';
import type { Failure } from '@contract/failure';

import { signIn } from '../sign-in';
import styles from './DemoAccounts.module.css';
import { useSecondStep } from './SecondStep';

/** One click into each role, and a way to each tenant. Only the demo's page carries these. */
export function DemoAccounts() {
  const { t } = useTranslation('session');
  const { demo, tenant } = useAppSelector(selectPage);
  const submit = useSubmit(signIn);
  const secondStep = useSecondStep();
  const [failure, setFailure] = useState<Failure>();

  const usesNumbers = useFlag('employee_login');

  if (!demo) return null;

  async function enter(email: string, password: string) {
    const outcome = await submit({ email, password });
    setFailure(outcome.ok ? undefined : outcome.failure);
    if (outcome.ok) secondStep.follow(outcome.value);
  }

  return (
    <section className={styles.demo} aria-label={t('demo.title')}>
      <Stack gap="xs">
        <h2 className={styles.title}>{t('demo.title')}</h2>
        <Note>{t('demo.text', { password: demo.password })}</Note>
      </Stack>

      {failure && <Alert tone="danger">{failureText(failure)}</Alert>}
      {secondStep.dialog}

      <Row>
        {demo.accounts.map(({ role, email, number }) => (
          <Button
            key={role}
            variant="outline"
            size="sm"
            title={email}
            onClick={() => enter(email, demo.password)}
          >
            {t(`demo.roles.${role}`)}{' '}
            {usesNumbers && <span className={styles.number}>{number}</span>}
          </Button>
        ))}
      </Row>

      <nav aria-label={t('demo.tenants')} className={styles.tenants}>
        {demo.tenants.map(({ id, name, host }) => (
          <a
            key={id}
            href={`//${host}:${location.port}/`}
            aria-current={id === tenant.id || undefined}
          >
            {name}
          </a>
        ))}
      </nav>

      <Note>
        <a href="/demo/mailbox">{t('demo.mailbox')}</a>
      </Note>
    </section>
  );
}
