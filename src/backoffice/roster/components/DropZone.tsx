import { FileSpreadsheet } from 'lucide-react';
import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';

import { useUploadProgress } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { classes } from '@/ui/classes';
import { failureText, problemText } from '@/ui/format';
import { Note } from '@/ui/layout';
import { MAX_FILE_NAME } from '@contract/api/admin/imports';
import { MEGABYTE } from '@contract/bytes';
import { IMPORT_LIMITS, type ImportKind } from '@contract/rules/imports';
import { cutTo } from '@contract/text';

import { importPathOf } from '../hooks';
import { uploadImport } from '../operations';
import styles from './DropZone.module.css';

const MAX_MEGABYTES = IMPORT_LIMITS.bytes / MEGABYTE;

/** Takes a file, dropped or chosen, and opens its import. */
export function DropZone({ kind }: { kind: ImportKind }) {
  const { t } = useTranslation('roster');
  const id = useId();
  const navigate = useNavigate();
  const upload = useSubmit(uploadImport);
  const share = useUploadProgress();

  const [sending, setSending] = useState<string>();
  const [refused, setRefused] = useState<{ name: string; cause: string }>();
  const [isOver, setOver] = useState(false);

  async function send(file: File): Promise<void> {
    const name = cutTo(MAX_FILE_NAME, file.name);

    if (file.size > IMPORT_LIMITS.bytes) {
      const cause = problemText({ code: 'file_too_large', values: { max: MAX_MEGABYTES } });

      return setRefused({ name, cause });
    }

    setRefused(undefined);
    setSending(name);
    const outcome = await upload({ kind, name, file });
    setSending(undefined);

    if (outcome.ok) void navigate(importPathOf(outcome.value.data));
    else setRefused({ name, cause: outcome.failure.fields.file ?? failureText(outcome.failure) });
  }

  return (
    <>
      <div className={classes(styles.zone, isOver && styles.over)}>
        <FileSpreadsheet />
        <label htmlFor={id}>{t(`upload.${kind}`)}</label>
        <Note id={`${id}-hint`}>
          {t('upload.limits', { rows: IMPORT_LIMITS.rows, megabytes: MAX_MEGABYTES })}
        </Note>

        {sending ? (
          <>
            <Note role="status">{t('upload.sending', { name: sending })}</Note>
            <progress aria-label={sending} value={share} />
          </>
        ) : (
          <span aria-hidden className={styles.choose}>
            {t('upload.choose')}
          </span>
        )}

        <input
          id={id}
          type="file"
          accept=".csv,.tsv,.txt,.xlsx,.xls"
          aria-describedby={`${id}-hint`}
          onDragEnter={() => setOver(true)}
          onDragLeave={() => setOver(false)}
          onDrop={() => setOver(false)}
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file && !sending) void send(file);

            // So that choosing the same file again, once mended, is a change too.
            target.value = '';
          }}
        />
      </div>

      {refused && (
        <Alert tone="danger">
          <strong>{t('upload.refused', { name: refused.name })}</strong> {refused.cause}
        </Alert>
      )}
    </>
  );
}
