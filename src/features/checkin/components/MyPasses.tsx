import { ListChecks, QrCode } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

import { useAppSelector } from '@/store/hooks';
import { useRead } from '@/store/use-operation';
import { Button, ButtonLink } from '@/ui/Button';
import { FilterChips } from '@/ui/FilterChips';
import { Card, Stack } from '@/ui/layout';
import { Section } from '@/ui/Section';
import { EmptyState, Loadable, Skeleton } from '@/ui/States';
import type { HeldShift, Shift } from '@contract/api/checkin';
import { fullName } from '@contract/text';

import { loadPasses } from '../reads';
import { type Passes, selectCheckin } from '../slice';
import { useKeptRead } from '../use-kept-read';
import { PassCode } from './PassCode';
import styles from './passes.module.css';
import { nameOfShift, ShiftFacts } from './ShiftFacts';

/** How many of the shifts that someone runs show before they ask for the rest. */
const FIRST_LED = 3;

function About({ shift }: { shift: Shift }) {
  return (
    <Stack gap="sm">
      <h3 className={styles.title}>
        <Link to={`/detail/${shift.activity_id}`}>{nameOfShift(shift)}</Link>
      </h3>
      <ShiftFacts shift={shift} />
    </Stack>
  );
}

/** The button that asked for the code is gone, and so is the code above it that was open. */
function bringForward(code: HTMLElement | null) {
  code?.focus({ preventScroll: true });
  code?.scrollIntoView({ block: 'nearest' });
}

/** One code at a time, so that the camera cannot take a neighbour for it. */
function Codes({ passes, isAskedFor }: Pick<HeldShift, 'passes'> & { isAskedFor: boolean }) {
  const { t } = useTranslation('checkin');
  const [chosen, setChosen] = useState('');

  const shown = passes.find(({ pass }) => pass === chosen) ?? passes[0];
  if (!shown) return null;

  return (
    <div ref={isAskedFor ? bringForward : null} tabIndex={-1} className={styles.pass}>
      {passes.length > 1 && (
        <FilterChips
          label={t('passes.whose')}
          options={passes.map(({ pass, name }) => ({ value: pass, label: name }))}
          value={shown.pass}
          onChange={setChosen}
        />
      )}
      <PassCode text={shown.pass} label={t('passes.of', { name: fullName(shown) })} />
      <strong>{fullName(shown)}</strong>
    </div>
  );
}

function Held({ held }: Pick<Passes, 'held'>) {
  const { t } = useTranslation('checkin');
  const [askedId, setAskedId] = useState<number>();
  const [nextId] = useState(
    () => (held.find(({ ends_at }) => !ends_at || Date.parse(ends_at) > Date.now()) ?? held[0])?.id,
  );

  return (
    <Section title={t('passes.held')}>
      <div className={styles.grid}>
        {held.map((shift) => (
          <Card key={shift.id}>
            <About shift={shift} />
            {shift.id === (askedId ?? nextId) ? (
              <Codes passes={shift.passes} isAskedFor={askedId !== undefined} />
            ) : (
              <Button variant="outline" icon={QrCode} onClick={() => setAskedId(shift.id)}>
                {t('passes.show', { count: shift.passes.length })}
              </Button>
            )}
          </Card>
        ))}
      </div>
    </Section>
  );
}

function Led({ led }: Pick<Passes, 'led'>) {
  const { t } = useTranslation('checkin');
  const [isWhole, setWhole] = useState(false);

  return (
    <Section title={t('passes.led')} lead={t('passes.ledLead')}>
      <div className={styles.grid}>
        {(isWhole ? led : led.slice(0, FIRST_LED)).map((shift) => (
          <Card key={shift.id}>
            <About shift={shift} />
            <ButtonLink variant="soft" icon={ListChecks} to={`/checkin/${shift.id}`}>
              {t('passes.openList')}
            </ButtonLink>
          </Card>
        ))}
      </div>
      {!isWhole && led.length > FIRST_LED && (
        <Button variant="quiet" onClick={() => setWhole(true)}>
          {t('showMore', { count: led.length - FIRST_LED })}
        </Button>
      )}
    </Section>
  );
}

export function MyPasses() {
  const { t } = useTranslation('checkin');
  const passes = useAppSelector((state) => selectCheckin(state).passes);
  const read = useKeptRead(useRead(loadPasses, {}), passes);

  return (
    <Loadable read={read} skeleton={<Skeleton height="28rem" />}>
      {({ held, led }) => (
        <>
          {led.length > 0 && <Led led={led} />}
          {held.length > 0 && <Held held={held} />}
          {led.length + held.length === 0 && (
            <EmptyState
              title={t('passes.noneTitle')}
              text={t('passes.noneText')}
              action={<ButtonLink to="/">{t('passes.browse')}</ButtonLink>}
            />
          )}
        </>
      )}
    </Loadable>
  );
}
