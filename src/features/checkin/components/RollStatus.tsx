import { CloudCheck, CloudUpload } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useDispatch } from 'react-redux';

import { useAppSelector } from '@/store/hooks';
import { Alert } from '@/ui/Alert';
import { Button } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { useFormat } from '@/ui/format';
import { Stack } from '@/ui/layout';
import type { Roll } from '@contract/api/checkin';
import { CREDIT_NOTES } from '@contract/rules/outcomes';
import { fullName } from '@contract/text';

import { notesRead, selectCheckin } from '../slice';
import styles from './roll.module.css';

/** Whether the server has everything. It keeps its height, so that the list never moves under a finger. */
export function SendingStatus({ roll, unsent }: { roll: Roll; unsent: number }) {
  const { t } = useTranslation('checkin');
  const format = useFormat();

  return (
    <p role="status" className={classes(styles.sending, unsent > 0 && styles.unsent)}>
      {unsent > 0 ? <CloudUpload /> : <CloudCheck />}
      {unsent > 0
        ? t('roll.unsent', { count: unsent })
        : t('roll.sent', { time: format.time(roll.read_at) })}
    </p>
  );
}

export function RollWarnings({ slotId }: { slotId: number }) {
  const { t } = useTranslation(['checkin', 'attendance', 'common']);
  const format = useFormat();
  const dispatch = useDispatch();
  const isUnsaved = useAppSelector((state) => selectCheckin(state).isUnsaved);
  const notes = useAppSelector((state) => selectCheckin(state).notes[slotId]) ?? [];

  const groups = CREDIT_NOTES.map((reason) => ({
    reason,
    names: notes.filter(({ note }) => note === reason).map(fullName),
  })).filter(({ names }) => names.length > 0);

  return (
    <>
      {isUnsaved && <Alert tone="warning">{t('roll.unsaved')}</Alert>}

      {groups.length > 0 && (
        <Alert tone="warning">
          <Stack gap="sm">
            {groups.map(({ reason, names }) => (
              <p key={reason}>
                <strong>{format.list(names)}.</strong> {t(`attendance:notes.${reason}`)}
              </p>
            ))}
            <div>
              <Button variant="outline" size="sm" onClick={() => dispatch(notesRead(slotId))}>
                {t('common:understood')}
              </Button>
            </div>
          </Stack>
        </Alert>
      )}
    </>
  );
}
