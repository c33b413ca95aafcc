import { Download, Ellipsis, LogOut, Mail, Printer, ScanLine, UserPlus, UserX } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useDownload } from '@/store/use-download';
import { Button } from '@/ui/Button';
import { ConfirmDialog } from '@/ui/form/FormDialog';
import { Menu } from '@/ui/Menu';
import type { Roll } from '@contract/api/checkin';
import { EXPORT_FORMATS } from '@contract/rules/exports';

import { type Line, stageOf } from '../lines';
import { exportRoll } from '../operations';
import type { Marker } from '../use-marker';
import styles from './roll.module.css';
import { ScanDialog } from './ScanDialog';
import { ShiftMessageDialog } from './ShiftMessageDialog';
import { WalkInDialog } from './WalkInDialog';

/** The marks that end the day, and whom each is for. */
const SWEEPS = [
  { kind: 'out', stage: 'present', icon: LogOut },
  { kind: 'absent', stage: 'expected', icon: UserX },
] as const;

type Task = 'scan' | 'walkIn' | 'message' | (typeof SWEEPS)[number]['kind'];

/** Without a marker the list is not open for marks, and can only be written to, printed and exported. */
export function RollActions({
  roll,
  lines,
  marker,
}: {
  roll: Roll;
  lines: Line[];
  marker?: Marker;
}) {
  const { t } = useTranslation('checkin');
  const download = useDownload(exportRoll);
  const [task, setTask] = useState<Task>();

  const close = () => setTask(undefined);

  const sweeps = SWEEPS.map((sweep) => ({
    ...sweep,
    due: lines.filter((line) => stageOf(line) === sweep.stage),
  }));
  const sweep = sweeps.find(({ kind }) => kind === task);

  return (
    <div className={styles.actions}>
      <Button icon={ScanLine} disabled={!marker} onClick={() => setTask('scan')}>
        {t('scan.action')}
      </Button>
      <Button
        variant="outline"
        icon={UserPlus}
        disabled={!marker}
        onClick={() => setTask('walkIn')}
      >
        {t('walkIn.add')}
      </Button>
      <Menu
        label={t('roll.more')}
        trigger={<Ellipsis />}
        items={[
          ...sweeps.map(
            ({ kind, icon, due }) =>
              marker !== undefined &&
              due.length > 0 && {
                label: t(`sweep.${kind}.action`),
                icon,
                onSelect: () => setTask(kind),
              },
          ),
          { label: t('message.title'), icon: Mail, onSelect: () => setTask('message') },
          { label: t('roll.print'), icon: Printer, onSelect: () => print() },
          ...EXPORT_FORMATS.map((format) => ({
            label: t('roll.export', { format: format.toUpperCase() }),
            icon: Download,
            onSelect: () => download.start({ id: roll.id, format }),
          })),
        ]}
      />

      {task === 'message' && <ShiftMessageDialog shift={roll} onClose={close} />}
      {marker && task === 'scan' && (
        <ScanDialog roll={roll} lines={lines} marker={marker} onClose={close} />
      )}
      {marker && task === 'walkIn' && (
        <WalkInDialog slotId={roll.id} marker={marker} onClose={close} />
      )}
      {marker && sweep && (
        <ConfirmDialog
          isDangerous={false}
          title={t(`sweep.${sweep.kind}.action`)}
          text={t(`sweep.${sweep.kind}.text`, { count: sweep.due.length })}
          submitLabel={t(`sweep.${sweep.kind}.submit`)}
          onSubmit={() => Promise.resolve({ ok: true, value: sweep.due })}
          onSuccess={(due) => marker.mark(due, sweep.kind)}
          onClose={close}
        />
      )}
    </div>
  );
}
