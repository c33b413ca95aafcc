import { ChevronRight, Circle, CircleCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

import { useUser } from '@/store/hooks';
import { useRead } from '@/store/use-operation';
import { Card, Note, Stack } from '@/ui/layout';
import { ProgressBar } from '@/ui/ProgressBar';
import type { SetupStep } from '@contract/api/admin/setup';

import { readSteps } from '../operations';
import styles from './Checklist.module.css';

const stepsOf = (adminId: number): [step: SetupStep, to: string][] => [
  ['logo', '/admin/settings?tab=brand'],
  ['color', '/admin/settings?tab=brand'],
  // Not the profile, which asks for a document and much else before it saves a name.
  ['name', `/admin/people/${adminId}`],
  ['privacy', '/admin/settings?tab=privacy'],
  ['causes', '/admin/catalogs?tab=causes'],
  ['people', '/admin/roster'],
  ['activity', '/admin/activities/new'],
  ['invitations', '/admin/roster?tab=invitations'],
];

/** A programme runs without the others, so they do not keep the list on screen. */
const ESSENTIAL: SetupStep[] = ['privacy', 'activity', 'invitations'];

/** A new tenant's first steps. It has no skeleton, since most tenants are past it and see nothing. */
export function Checklist() {
  const { t } = useTranslation('setup');
  const steps = stepsOf(useUser().id);
  const isDone = useRead(readSteps, {}).data?.data;

  if (!isDone || ESSENTIAL.every((step) => isDone[step])) return null;

  const progress = { done: steps.filter(([step]) => isDone[step]).length, total: steps.length };

  return (
    <Card title={t('title')}>
      <Stack>
        <Note>{t('lead')}</Note>
        <ProgressBar {...progress} label={t('progress', progress)} />
        <ol className={styles.steps}>
          {steps.map(([step, to]) => (
            <li key={step}>
              <Link to={to} className={styles.step}>
                {isDone[step] ? (
                  <CircleCheck role="img" aria-label={t('done')} className={styles.done} />
                ) : (
                  <Circle />
                )}
                <span>
                  <strong>{t(`steps.${step}.title`)}</strong>
                  {!isDone[step] && t(`steps.${step}.hint`)}
                </span>
                <ChevronRight />
              </Link>
            </li>
          ))}
        </ol>
      </Stack>
    </Card>
  );
}
