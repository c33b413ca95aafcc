import { CalendarCheck, Goal, Heart, MapPin, Sparkles, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import { ActivityCard } from '@/features/activities/ui';
import { useRead } from '@/store/use-operation';
import { ButtonLink } from '@/ui/Button';
import { useFormat } from '@/ui/format';
import { Note, Stack } from '@/ui/layout';
import { Pagination } from '@/ui/Pagination';
import { EmptyState, Loadable } from '@/ui/States';
import { useUrlQuery } from '@/ui/use-url-query';
import type { Activity } from '@contract/api/activities';
import { discoveryApi, type MatchReason } from '@contract/api/discovery';
import type { MatchKind } from '@contract/rules/discovery';
import { SDGS } from '@contract/rules/profile';

import { listSuggestions } from '../operations';
import { ActivityGrid, GRID_SKELETON } from './ActivityGrid';
import styles from './Suggestions.module.css';

const ICONS = { cause: Heart, skill: Wrench, sdg: Goal, state: MapPin };

function Reason({ reason: { kind, name } }: { reason: MatchReason }) {
  const { t } = useTranslation(['discovery', 'sdgs']);
  const goal = kind === 'sdg' && SDGS.find((each) => String(each) === name);
  const Icon = ICONS[kind];

  return (
    <li>
      <Icon />
      {t(`discover.reasons.${kind}`, { name: goal ? t(`sdgs:names.${goal}`) : name })}
    </li>
  );
}

function Reasons({ reasons }: { reasons: MatchReason[] }) {
  const { t } = useTranslation('discovery');

  return (
    <ul
      aria-label={t('discover.why')}
      className={reasons.length > 0 ? styles.reasons : styles.plain}
    >
      {reasons.map((reason) => (
        <Reason key={reason.kind + reason.name} reason={reason} />
      ))}
      {reasons.length === 0 && (
        <li>
          <CalendarCheck />
          {t('discover.reasons.open')}
        </li>
      )}
    </ul>
  );
}

function Nudge({ missing }: { missing: MatchKind[] }) {
  const { t } = useTranslation('discovery');
  const things = useFormat().list(missing.map((kind) => t(`discover.missing.${kind}`)));

  return (
    <div className={styles.nudge}>
      <Sparkles />
      <Stack gap="xs">
        <strong>{t('discover.nudgeTitle')}</strong>
        <Note>{t('discover.nudgeText', { things })}</Note>
      </Stack>
      <ButtonLink to="/profile" variant="outline">
        {t('discover.nudgeAction')}
      </ButtonLink>
    </div>
  );
}

export function Suggestions({ actionFor }: { actionFor(activity: Activity): ReactNode }) {
  const { t } = useTranslation('discovery');
  const [query, change] = useUrlQuery(discoveryApi.suggestions.input, {});
  const read = useRead(listSuggestions, query);

  return (
    <Loadable read={read} skeleton={GRID_SKELETON}>
      {({ data, meta, missing }) => (
        <>
          {missing.length > 0 && <Nudge missing={missing} />}

          {meta.total === 0 ? (
            <EmptyState
              title={t('discover.emptyTitle')}
              text={t('discover.emptyText')}
              action={
                <ButtonLink to="/" variant="outline">
                  {t('discover.emptyAction')}
                </ButtonLink>
              }
            />
          ) : (
            <h2 className="visually-hidden">{t('discover.listTitle')}</h2>
          )}

          <ActivityGrid>
            {data.map((activity) => (
              <ActivityCard
                key={activity.id}
                activity={activity}
                action={
                  <Stack>
                    <Reasons reasons={activity.reasons} />
                    {actionFor(activity)}
                  </Stack>
                }
              />
            ))}
          </ActivityGrid>
          <Pagination meta={meta} onPage={(page) => change('page[number]', page)} />
        </>
      )}
    </Loadable>
  );
}
