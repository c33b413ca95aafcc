import { useTranslation } from 'react-i18next';
import { useDispatch } from 'react-redux';

import { useUploadProgress } from '@/store/hooks';
import { Alert } from '@/ui/Alert';
import { Button } from '@/ui/Button';
import { Note, Row, Stack } from '@/ui/layout';

import { uploadCancelled } from '../sagas';
import { useEditor } from './editor-context';
import styles from './guides.module.css';

export function UploadBar() {
  const { t } = useTranslation(['guides', 'common']);
  const dispatch = useDispatch();
  const share = useUploadProgress();
  const { waiting, refused, dismiss } = useEditor().uploads;
  const [current, ...queued] = waiting;

  if (!current && refused.length === 0) return null;

  return (
    <Stack gap="sm" className={styles.uploads}>
      {refused.map(({ key, file, fault }) => (
        <Alert key={key} tone="danger">
          <Row>
            <p className={styles.grows}>
              <strong>{t('upload.failed', { name: file.name })}</strong> {fault}
            </p>
            <Button variant="outline" size="sm" onClick={() => dismiss(key)}>
              {t('common:understood')}
            </Button>
          </Row>
        </Alert>
      ))}

      {current && (
        <Row gap="md">
          <Stack gap="xs" className={styles.grows}>
            <strong role="status">{t('upload.sending', { name: current.file.name })}</strong>
            <progress aria-label={current.file.name} value={share} />
            <Note>
              {t('upload.share', { share })}
              {queued.length > 0 && ` · ${t('upload.queued', { count: queued.length })}`}
            </Note>
          </Stack>
          <Button variant="outline" size="sm" onClick={() => dispatch(uploadCancelled())}>
            {t('common:cancel')}
          </Button>
        </Row>
      )}
    </Stack>
  );
}
