import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';

import { useAppSelector, useTenant, useToday } from '@/store/hooks';
import { useRead } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { Note, PageHeader, Stack } from '@/ui/layout';
import { ProgressBar } from '@/ui/ProgressBar';
import { Loadable, Skeleton } from '@/ui/States';
import type { Roll } from '@contract/api/checkin';
import { outcomeRefusal } from '@contract/rules/outcomes';

import { linesOf } from '../lines';
import { loadRoll } from '../reads';
import { selectCheckin, selectUnsent } from '../slice';
import { useKeptRead } from '../use-kept-read';
import { useMarker } from '../use-marker';
import { useWarmScanner } from '../use-scanner';
import { PrintedRoll } from './PrintedRoll';
import { RefusedMarks } from './RefusedMarks';
import styles from './roll.module.css';
import { RollActions } from './RollActions';
import { RollList } from './RollList';
import { RollWarnings, SendingStatus } from './RollStatus';
import { nameOfShift, ShiftFacts } from './ShiftFacts';

function OpenRoll({ roll }: { roll: Roll }) {
  const { t } = useTranslation('checkin');
  const calendar = { today: useToday(), timeZone: useTenant().time_zone };
  const queue = useAppSelector(selectUnsent);
  const marker = useMarker(roll.id);
  useWarmScanner();

  const unsent = useMemo(() => queue.filter(({ slotId }) => slotId === roll.id), [queue, roll.id]);
  const lines = useMemo(() => linesOf(roll, unsent), [roll, unsent]);

  const closure = outcomeRefusal({ ...roll, activity_from: roll.starts_at }, calendar);
  const openMarker = closure ? undefined : marker;
  const done = lines.filter(({ attendance }) => attendance === 'attended').length;

  return (
    <>
      <PageHeader title={nameOfShift(roll)} lead={<ShiftFacts shift={roll} />} />
      {closure && <Alert tone="info">{t(`roll.${closure}`)}</Alert>}

      <Stack gap="xs">
        <ProgressBar
          done={done}
          total={lines.length}
          label={t('roll.progress', { done, total: lines.length })}
        />
        <SendingStatus roll={roll} unsent={unsent.length} />
      </Stack>

      <RollWarnings slotId={roll.id} />
      <RollActions roll={roll} lines={lines} marker={openMarker} />
      <RollList lines={lines} marker={openMarker} />
      <Note>{t(roll.credits_hours ? 'roll.creditsHours' : 'roll.creditsNone')}</Note>
      <PrintedRoll shift={roll} lines={lines} />
    </>
  );
}

export function RollCall({ slotId }: { slotId: number }) {
  const roll = useAppSelector((state) => selectCheckin(state).rolls[slotId]);
  const read = useKeptRead(useRead(loadRoll, { id: slotId }), roll);

  return (
    <Stack className={styles.page}>
      {/* Outside the list, since losing the list is one reason for a refusal. */}
      <RefusedMarks slotId={slotId} />
      <Loadable isPage read={read} skeleton={<Skeleton height="32rem" />}>
        {(loaded) => <OpenRoll roll={loaded} />}
      </Loadable>
    </Stack>
  );
}
