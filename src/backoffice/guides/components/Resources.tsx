import { Captions, CaptionsOff, CirclePlay, FileText, Link2, PenLine, Upload } from 'lucide-react';
import { type DragEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useCommand } from '@/store/use-command';
import { Button } from '@/ui/Button';
import { Note, Row, Stack } from '@/ui/layout';
import type { ManagedLesson, ManagedResource } from '@contract/api/admin/guides';
import { MEGABYTE } from '@contract/bytes';
import { MAX_PARTS, maxBytesOf } from '@contract/rules/guides';

import { removeCaptions } from '../operations';
import { type Piece, placed } from '../outline';
import type { Destination } from '../sagas';
import { useEditor } from './editor-context';
import styles from './guides.module.css';
import { PieceRow } from './PieceRow';
import { LinkDialog, TextDialog } from './ResourceDialogs';
import { useFilePicker } from './use-file-picker';

interface Task {
  kind: 'link' | 'text';
  resource?: ManagedResource;
}

function ResourceItem({
  resource,
  onEdit,
}: {
  resource: ManagedResource & Piece;
  onEdit(task: Task): void;
}) {
  const { t } = useTranslation(['guides', 'common']);
  const { guide, moves } = useEditor();
  const picker = useFilePicker();
  const dropCaptions = useCommand(removeCaptions, () => t('common:saved'));

  const { kind, url, format, bytes, has_captions } = resource;
  const target = { id: guide.id, resource_id: resource.id };
  const takesCaptions = kind === 'video' && url === null;
  const Icon = kind === 'video' ? CirclePlay : url ? Link2 : FileText;

  const details = [
    format === 'md' ? t('resources.text') : format?.toUpperCase(),
    bytes &&
      (bytes < MEGABYTE
        ? t('resources.kilobytes', { size: Math.ceil(bytes / 1024) })
        : t('resources.megabytes', { size: Number((bytes / MEGABYTE).toFixed(1)) })),
    takesCaptions && t(has_captions ? 'captions.with' : 'captions.without'),
  ];

  return (
    <li className={styles.resource} {...moves.boxOf(resource)}>
      <PieceRow
        piece={resource}
        actions={[
          format === 'md' && {
            label: t('text.edit'),
            icon: PenLine,
            onSelect: () => onEdit({ kind: 'text', resource }),
          },
          url === null
            ? {
                label: t('resources.replace'),
                icon: Upload,
                onSelect: () => picker.open({ as: 'replaceFile', ...target }),
              }
            : {
                label: t('link.edit'),
                icon: Link2,
                onSelect: () => onEdit({ kind: 'link', resource }),
              },
          takesCaptions && {
            label: t('captions.upload'),
            icon: Captions,
            onSelect: () => picker.open({ as: 'setCaptions', ...target }),
          },
          has_captions && {
            label: t('captions.remove'),
            icon: CaptionsOff,
            onSelect: () => void dropCaptions(target),
          },
        ]}
      >
        <div className={styles.described}>
          <Icon />
          <div>
            <strong>{resource.title}</strong>
            <Note>
              {url ? (
                <a href={url} target="_blank" rel="noreferrer">
                  {new URL(url).host}
                </a>
              ) : (
                details.filter(Boolean).join(' · ')
              )}
            </Note>
          </div>
        </div>
      </PieceRow>
      <input {...picker.input} />
    </li>
  );
}

function AddResource({ lesson, onWrite }: { lesson: ManagedLesson; onWrite(task: Task): void }) {
  const { t } = useTranslation('guides');
  const { guide, uploads } = useEditor();
  const picker = useFilePicker();
  const [isOver, setOver] = useState(false);

  const to: Destination = { as: 'addFile', id: guide.id, lesson_id: lesson.id };
  const { maxBytes } = uploads;

  function hover(event: DragEvent, isInside: boolean): void {
    event.preventDefault();
    setOver(isInside);
  }

  if (lesson.resources.length >= MAX_PARTS.resources)
    return <Note>{t('resources.full', { max: MAX_PARTS.resources })}</Note>;

  return (
    <Stack
      gap="sm"
      className={styles.dropZone}
      data-over={isOver || undefined}
      onDragOver={(event) => hover(event, true)}
      onDragLeave={(event) => hover(event, false)}
      onDrop={(event) => {
        hover(event, false);
        uploads.add(to, Array.from(event.dataTransfer.files));
      }}
    >
      <Row>
        <Button variant="soft" size="sm" icon={Upload} onClick={() => picker.open(to)}>
          {t('resources.upload')}
        </Button>
        <Button
          variant="outline"
          size="sm"
          icon={PenLine}
          onClick={() => onWrite({ kind: 'text' })}
        >
          {t('text.add')}
        </Button>
        <Button variant="outline" size="sm" icon={Link2} onClick={() => onWrite({ kind: 'link' })}>
          {t('link.add')}
        </Button>
      </Row>
      {maxBytes && (
        <Note>
          {t('resources.limits', {
            video: maxBytesOf('mp4', maxBytes) / MEGABYTE,
            document: maxBytesOf('pdf', maxBytes) / MEGABYTE,
            text: maxBytesOf('md', maxBytes) / MEGABYTE,
          })}
        </Note>
      )}
      <input {...picker.input} />
    </Stack>
  );
}

export function Resources({ lesson }: { lesson: ManagedLesson }) {
  const { t } = useTranslation('guides');
  const { guide } = useEditor();
  const [task, setTask] = useState<Task>();
  const Editor = task?.kind === 'link' ? LinkDialog : TextDialog;

  return (
    <section className={styles.section}>
      <h3>{t('resources.title')}</h3>

      {lesson.resources.length > 0 && (
        <ol className={styles.list}>
          {placed('resources', lesson.resources, lesson.id).map((resource) => (
            <ResourceItem key={resource.id} resource={resource} onEdit={setTask} />
          ))}
        </ol>
      )}

      {guide.can_edit && <AddResource lesson={lesson} onWrite={setTask} />}
      {task && (
        <Editor
          id={guide.id}
          lesson_id={lesson.id}
          resource={task.resource}
          onClose={() => setTask(undefined)}
        />
      )}
    </section>
  );
}
