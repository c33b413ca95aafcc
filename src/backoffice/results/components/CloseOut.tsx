import { Flag, ImagePlus, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { showResults } from '@/features/results/model';
import { ResultsCard } from '@/features/results/ui';
import { useNotify, useTenant, useToday } from '@/store/hooks';
import { useRead, useSubmit } from '@/store/use-operation';
import { Button, IconButton } from '@/ui/Button';
import { ConfirmDialog } from '@/ui/form/FormDialog';
import { useFormat } from '@/ui/format';
import { Note, Row, Stack } from '@/ui/layout';
import { EmptyState, Loadable, Skeleton } from '@/ui/States';
import type { Activity } from '@contract/api/activities';
import type { ResultPhoto, Results } from '@contract/api/results';
import { ActivityStatus } from '@contract/rules/activities';
import { outcomeRefusal, RESULT_LIMITS } from '@contract/rules/outcomes';

import { removeResults } from '../operations';
import { AddPhotoDialog, CaptionDialog, RemovePhotoDialog } from './PhotoDialogs';
import { ResultsDialog } from './ResultsDialog';

type Task =
  | { name: 'save' | 'remove' | 'addPhoto' }
  | { name: 'caption' | 'removePhoto'; photo: ResultPhoto };

/** The results of an activity, for its managers. */
export function CloseOut({ activity }: { activity: Activity }) {
  const { t } = useTranslation(['results', 'common']);
  const format = useFormat();
  const notify = useNotify();
  const read = useRead(showResults, { id: activity.id });
  const remove = useSubmit(removeResults);
  const [task, setTask] = useState<Task>();
  const onClose = () => setTask(undefined);

  const calendar = { today: useToday(), timeZone: useTenant().time_zone };
  const refusal =
    activity.status === ActivityStatus.draft ? 'not_begun' : outcomeRefusal(activity, calendar);

  const nothingYet = (
    <EmptyState
      title={t('noneTitle')}
      text={t(refusal ? `closed.${refusal}` : 'noneText')}
      action={
        !refusal && (
          <Button icon={Flag} onClick={() => setTask({ name: 'save' })}>
            {t('closeOut')}
          </Button>
        )
      }
    />
  );

  const photoActions = (photo: ResultPhoto) => (
    <Row gap="xs">
      <IconButton
        icon={Pencil}
        size="sm"
        label={t('photo.edit')}
        onClick={() => setTask({ name: 'caption', photo })}
      />
      <IconButton
        icon={Trash2}
        size="sm"
        label={t('photo.remove')}
        onClick={() => setTask({ name: 'removePhoto', photo })}
      />
    </Row>
  );

  const closedOut = (results: Results) => (
    <Stack>
      <Row>
        <Button variant="soft" icon={Pencil} onClick={() => setTask({ name: 'save' })}>
          {t('edit')}
        </Button>
        {results.photos.length < RESULT_LIMITS.photos && (
          <Button variant="outline" icon={ImagePlus} onClick={() => setTask({ name: 'addPhoto' })}>
            {t('photo.add')}
          </Button>
        )}
        <Button variant="quiet" icon={Trash2} onClick={() => setTask({ name: 'remove' })}>
          {t('remove.action')}
        </Button>
      </Row>
      <ResultsCard results={results} actionsOf={photoActions} />
      <Note>{t('closedOn', { date: format.date(results.closed_at) })}</Note>
    </Stack>
  );

  return (
    <>
      <Loadable read={read} skeleton={<Skeleton height="20rem" />}>
        {({ data }) => (data ? closedOut(data) : nothingYet)}
      </Loadable>

      {task?.name === 'save' && (
        <ResultsDialog activity={activity} results={read.data?.data} onClose={onClose} />
      )}
      {task?.name === 'addPhoto' && <AddPhotoDialog activityId={activity.id} onClose={onClose} />}
      {task?.name === 'caption' && <CaptionDialog photo={task.photo} onClose={onClose} />}
      {task?.name === 'removePhoto' && <RemovePhotoDialog photo={task.photo} onClose={onClose} />}
      {task?.name === 'remove' && (
        <ConfirmDialog
          title={t('remove.action')}
          text={t('remove.text')}
          submitLabel={t('common:delete')}
          onSubmit={() => remove({ id: activity.id })}
          onSuccess={() => notify(t('remove.done'))}
          onClose={onClose}
        />
      )}
    </>
  );
}
