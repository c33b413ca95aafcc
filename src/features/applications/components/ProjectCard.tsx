import { useTranslation } from 'react-i18next';

import { ActivityStatusBadge, ActivityTitle, Seats } from '@/features/activities/ui';
import { useCan } from '@/store/hooks';
import { Badge } from '@/ui/Badge';
import { ButtonLink } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { useFormat } from '@/ui/format';
import { Card, Note, Row } from '@/ui/layout';
import type { Project } from '@contract/api/applications';
import { isEnrolled } from '@contract/rules/applications';
import { type OrganiserStep, STAGES } from '@contract/rules/progress';

import styles from './Projects.module.css';
import { StepButton } from './StepButton';

const PLACES: Record<OrganiserStep, string> = {
  publish: '/edit',
  review: '?tab=applications&status=queue',
  takeAttendance: '?tab=attendance',
  validateHours: '?tab=hours',
  invite: '',
};

function AsVolunteer({ project }: { project: Project }) {
  const { t } = useTranslation('applications');
  const format = useFormat();
  const { next_step: step, stages_done: done, waitlist_position: position, hoursTotal } = project;

  return (
    <>
      <ol
        className={styles.stages}
        aria-label={t('projects.progress', { done, total: STAGES.length })}
      >
        {STAGES.map((stage, index) => (
          <li key={stage} className={classes(index < done && styles.done)}>
            {t(`projects.stages.${stage}`)}
          </li>
        ))}
      </ol>

      {hoursTotal > 0 && <Note>{t('projects.hours', { time: format.duration(hoursTotal) })}</Note>}

      <div className={styles.next}>
        <p>{t(`projects.next.${step ?? 'none'}`, { position })}</p>
        <StepButton activity={project} />
      </div>
    </>
  );
}

function AsOrganiser({ project }: { project: Project }) {
  const { t } = useTranslation('applications');
  const step = project.organiser_step;

  return (
    <>
      <Note>
        <Seats activity={project} isSlim={false} />
      </Note>

      <div className={styles.next}>
        <p>{t(`projects.next.${step ?? 'none'}`)}</p>
        <ButtonLink
          to={`/admin/activities/${project.id}${step ? PLACES[step] : ''}`}
          variant={step ? 'soft' : 'outline'}
          size="sm"
        >
          {t('projects.manage')}
        </ButtonLink>
      </div>
    </>
  );
}

export function ProjectCard({ project }: { project: Project }) {
  const { t } = useTranslation('applications');
  const isOrganiser = useCan()('activities.manage') && project.is_organiser;

  return (
    <Card className={styles.card}>
      <ActivityTitle activity={project} to={`/detail/${project.id}`} />

      <Row>
        <ActivityStatusBadge activity={project} />
        {project.is_organiser && <Badge tone="brand">{t('projects.organiser')}</Badge>}
      </Row>

      {isEnrolled(project.activity_user_status) && <AsVolunteer project={project} />}
      {isOrganiser && <AsOrganiser project={project} />}
    </Card>
  );
}
