import { Check, LogOut, Undo2, X } from 'lucide-react';
import { memo } from 'react';
import { useTranslation } from 'react-i18next';

import { Badge } from '@/ui/Badge';
import { IconButton } from '@/ui/Button';
import { useFormat } from '@/ui/format';

import { type Line, stageOf } from '../lines';
import type { Marker } from '../use-marker';
import styles from './roll.module.css';

const TICKS = { expected: null, present: <Check />, left: <Check />, absent: <X /> };

/** The name ticks and nothing else, so that a second tap can neither undo nor check out. */
export const RollLine = memo(function RollLine({ line, marker }: { line: Line; marker?: Marker }) {
  const { t } = useTranslation('checkin');
  const format = useFormat();

  const { name, arrived_at: from, left_at: to } = line;
  const stage = stageOf(line);
  const hasCome = line.attendance === 'attended';

  const details = [
    from && (to ? format.times(from, to) : t('line.arrived', { time: format.time(from) })),
    stage === 'absent' && t('sheet.no-show'),
    !hasCome && line.area,
    line.hours !== null && !line.isUnsent && format.duration(line.hours),
    line.is_walk_in && t('walkIn.badge'),
  ];

  return (
    <li className={styles.line} data-stage={stage}>
      <button
        type="button"
        className={styles.person}
        aria-pressed={hasCome}
        disabled={!marker}
        onClick={() => !hasCome && marker?.mark([line], 'in')}
      >
        <span className={styles.tick}>{TICKS[stage]}</span>
        <span>
          <span className={styles.name}>{name}</span>
          <span className={styles.details}>
            {details.filter(Boolean).join(' · ')}{' '}
            {line.isUnsent && <Badge tone="warning">{t('line.unsent')}</Badge>}
          </span>
        </span>
      </button>

      {marker && stage === 'present' && (
        <IconButton
          icon={LogOut}
          label={t('line.out', { name })}
          onClick={() => marker.mark([line], 'out')}
        />
      )}
      {marker && stage !== 'expected' && (
        <IconButton
          icon={Undo2}
          label={t(`line.undo.${stage}`, { name })}
          onClick={() => marker.mark([line], stage === 'left' ? 'back' : 'clear')}
        />
      )}
    </li>
  );
});
