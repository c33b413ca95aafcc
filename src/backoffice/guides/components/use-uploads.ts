import { nanoid } from '@reduxjs/toolkit';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useNotify } from '@/store/hooks';
import { useRead, useSubmit } from '@/store/use-operation';
import { failureText, problemText } from '@/ui/format';
import { useUnloadGuard } from '@/ui/use-unload-guard';
import { MEGABYTE } from '@contract/bytes';
import { problem } from '@contract/problems';
import {
  formatOfName,
  type LessonFormat,
  maxBytesOf,
  RESOURCE_FORMATS,
  UPLOAD_BYTES,
} from '@contract/rules/guides';

import { loadLimits } from '../operations';
import { type Destination, uploadFile } from '../sagas';

interface Upload {
  key: string;
  file: File;
  fault?: string;
}

export const formatsFor = ({ as }: Destination): readonly LessonFormat[] =>
  as === 'setCaptions' ? ['vtt'] : RESOURCE_FORMATS;

/** Files go one after another, while their author goes on writing. Those refused stay, with the cause. */
export function useUploads() {
  const { t } = useTranslation('guides');
  const notify = useNotify();
  const submit = useSubmit(uploadFile);
  const maxBytes = useRead(loadLimits, {}).data?.data.max_bytes;
  const [uploads, setUploads] = useState<Upload[]>([]);
  const line = useRef(Promise.resolve());

  const waiting = uploads.filter(({ fault }) => fault === undefined);

  useUnloadGuard(waiting.length > 0);

  const dismiss = (key: string) => setUploads((all) => all.filter((upload) => upload.key !== key));

  /** Spares the wait for an upload that would be refused. What a file holds is for the server to judge. */
  function faultOf(to: Destination, { name, size }: File): string | undefined {
    const format = formatOfName(name);
    const formats = formatsFor(to);

    if (!format || !formats.includes(format))
      return t('upload.format', { formats: formats.join(', ') });

    const limit = maxBytesOf(format, maxBytes ?? UPLOAD_BYTES.video);

    return size > limit
      ? problemText(problem('file_too_large', { max: limit / MEGABYTE }))
      : undefined;
  }

  async function send(to: Destination, { key, file }: Upload): Promise<void> {
    const outcome = await submit({ key, to, file });

    if (!outcome.ok) {
      const fault = failureText(outcome.failure);

      return setUploads((all) =>
        all.map((upload) => (upload.key === key ? { key, file, fault } : upload)),
      );
    }

    dismiss(key);
    if (!outcome.value.isCancelled) notify(t('upload.done', { name: file.name }));
  }

  function add(to: Destination, files: File[]): void {
    const added = files.map((file) => ({ key: nanoid(), file, fault: faultOf(to, file) }));

    setUploads((all) => [...all, ...added]);

    for (const upload of added)
      if (!upload.fault) line.current = line.current.then(() => send(to, upload));
  }

  return {
    add,
    dismiss,
    maxBytes,
    waiting,
    refused: uploads.filter(({ fault }) => fault !== undefined),
  };
}

export type Uploads = ReturnType<typeof useUploads>;
