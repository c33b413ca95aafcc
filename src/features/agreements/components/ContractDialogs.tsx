import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useDispatch } from 'react-redux';

import { useNotify, useUploadProgress } from '@/store/hooks';
import { warned } from '@/store/notices';
import { useSubmit } from '@/store/use-operation';
import { FileField } from '@/ui/form/FileField';
import { ConfirmDialog, FormDialog } from '@/ui/form/FormDialog';
import { TextAreaField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { failureText, useFormat } from '@/ui/format';
import { Note } from '@/ui/layout';
import { rejection } from '@contract/api/admin/agreements';
import type { ContractVersion, Volunteering } from '@contract/api/agreements';
import { FILE_TYPES } from '@contract/endpoint';
import { failureOf } from '@contract/failure';
import { problem, type Problems } from '@contract/problems';
import { AGREEMENT_LIMITS, MAX_CONTRACT_BYTES } from '@contract/rules/agreements';

import { rejectContract, removeContract, uploadContract } from '../operations';
import styles from './agreements.module.css';

interface Upload {
  file: File | null;
}

const modifiedAt = (file: File) => new Date(file.lastModified).toISOString();

/** Spares the wait for an upload that would be refused. What a file holds is for the server to judge. */
function problemsOf({ file }: Upload): Problems {
  if (!file) return { file: problem('required') };

  return file.size > MAX_CONTRACT_BYTES
    ? { file: problem('file_too_large', { max: AGREEMENT_LIMITS.megabytes }) }
    : {};
}

function SignedFile() {
  const { t } = useTranslation('agreements');
  const format = useFormat();
  const progress = useUploadProgress();

  return (
    <FileField
      isRequired
      name="file"
      label={t('upload.field')}
      hint={t('upload.hint', { max: AGREEMENT_LIMITS.megabytes })}
      chooseLabel={t('upload.choose')}
      accept={`${FILE_TYPES.pdf},.pdf`}
      progress={progress}
      describe={(file) => (
        <>
          <strong className={styles.typed}>{file.name}</strong>
          <Note>{t('upload.modified', { date: format.dateTime(modifiedAt(file)) })}</Note>
        </>
      )}
    />
  );
}

export function UploadDialog(props: { volunteering: Volunteering; onClose(): void }) {
  const { t } = useTranslation('agreements');
  const notify = useNotify();
  const upload = useSubmit(uploadContract);
  const dispatch = useDispatch();
  const isClosed = useRef(false);
  const { id, name, title } = props.volunteering;

  // The dialog may be closed while the file is on its way, and its sender must still learn the outcome.
  async function send({ file }: Upload) {
    if (!file) return { ok: false, failure: failureOf('unexpected') } as const;

    const outcome = await upload({ id, file, last_modified: modifiedAt(file) });
    if (outcome.ok) notify(t('upload.done'));
    else if (isClosed.current)
      dispatch(warned({ title: file.name, text: failureText(outcome.failure) }));

    return outcome;
  }

  return (
    <FormDialog<Upload, unknown>
      title={t('upload.title')}
      subtitle={`${name} · ${title}`}
      submitLabel={t('upload.submit')}
      initialValues={{ file: null }}
      validate={problemsOf}
      onSubmit={send}
      onClose={() => {
        isClosed.current = true;
        props.onClose();
      }}
    >
      <SignedFile />
    </FormDialog>
  );
}

interface VersionProps {
  version: ContractVersion;
  onClose(): void;
}

export function RejectDialog({ version, onClose }: VersionProps) {
  const { t } = useTranslation('agreements');
  const notify = useNotify();
  const reject = useSubmit(rejectContract);

  return (
    <FormDialog
      isDangerous
      title={t('review.rejectTitle')}
      subtitle={version.name}
      submitLabel={t('review.reject')}
      initialValues={{ reason: '' }}
      validate={(values) => problemsWith(rejection, values)}
      onSubmit={(values) => reject({ ...values, id: version.id })}
      onSuccess={() => notify(t('review.rejected'))}
      onClose={onClose}
    >
      <TextAreaField
        isRequired
        name="reason"
        label={t('review.reason')}
        hint={t('review.reasonHint')}
        limit={AGREEMENT_LIMITS.reason}
      />
    </FormDialog>
  );
}

export function RemoveDialog({ version, onClose }: VersionProps) {
  const { t } = useTranslation(['agreements', 'common']);
  const notify = useNotify();
  const remove = useSubmit(removeContract);

  return (
    <ConfirmDialog
      title={t('review.remove')}
      subtitle={version.name}
      text={t('review.removeText')}
      submitLabel={t('common:delete')}
      onSubmit={() => remove({ id: version.id })}
      onSuccess={() => notify(t('review.removed'))}
      onClose={onClose}
    />
  );
}
