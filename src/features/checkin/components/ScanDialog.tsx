import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { Alert } from '@/ui/Alert';
import { Dialog } from '@/ui/Dialog';
import { FilterChips } from '@/ui/FilterChips';
import type { Roll } from '@contract/api/checkin';
import { checkPass } from '@contract/rules/checkin';

import { type Line, stageOf } from '../lines';
import type { Marker } from '../use-marker';
import { useScanner } from '../use-scanner';
import styles from './roll.module.css';

/** Felt without looking: one buzz lets someone in, and two do not. */
const BUZZES = { success: [60], warning: [60, 80, 60], danger: [200, 80, 200] };

interface Verdict {
  tone: keyof typeof BUZZES;
  text: string;
}

interface Props {
  roll: Roll;
  lines: Line[];
  marker: Marker;
  onClose(): void;
}

export function ScanDialog({ roll, lines, marker, onClose }: Props) {
  const { t } = useTranslation('checkin');
  const [isLeaving, setLeaving] = useState(false);
  const [verdict, setVerdict] = useState<Verdict>();

  function take(text: string): Verdict {
    const holder = checkPass(text, roll);
    if (typeof holder === 'string') return { tone: 'danger', text: t(`scan.refused.${holder}`) };

    const line = lines.find(({ subject }) => subject.person_id === holder.person_id);
    if (!line) return { tone: 'danger', text: t('scan.refused.not_listed') };

    const stage = stageOf(line);
    const isDue = isLeaving ? stage === 'present' : line.attendance !== 'attended';
    if (!isDue) return { tone: 'warning', text: t(`scan.already.${stage}`, { name: line.name }) };

    const kind = isLeaving ? 'out' : 'in';
    marker.mark([line], kind);

    return { tone: 'success', text: t(`scan.done.${kind}`, { name: line.name }) };
  }

  const { video, status } = useScanner((text) => {
    const taken = take(text);

    setVerdict(taken);
    navigator.vibrate?.(BUZZES[taken.tone]);
  });

  const isWorking = status === 'starting' || status === 'scanning';

  return (
    <Dialog title={t('scan.title')} onClose={onClose}>
      {isWorking && (
        <FilterChips
          label={t('scan.mode')}
          options={[
            { value: 'in', label: t('scan.arrivals') },
            { value: 'out', label: t('scan.departures') },
          ]}
          value={isLeaving ? 'out' : 'in'}
          onChange={(mode) => setLeaving(mode === 'out')}
        />
      )}

      <video
        ref={video}
        muted
        playsInline
        aria-hidden
        hidden={!isWorking}
        className={styles.camera}
      />

      <div className={styles.verdict}>
        <Alert tone={verdict?.tone ?? (isWorking ? 'info' : 'danger')}>
          {verdict?.text ?? t(`scan.${status}`)}
        </Alert>
      </div>
    </Dialog>
  );
}
