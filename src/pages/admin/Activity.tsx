import { useTranslation } from 'react-i18next';

import { activityManagementFeature, useManagedActivity } from '@/backoffice/activities/model';
import { ActivityHeader, DraftNotice } from '@/backoffice/activities/ui';
import { applicationReviewFeature } from '@/backoffice/applications/model';
import { ActivityApplications } from '@/backoffice/applications/ui';
import { attendanceFeature } from '@/backoffice/attendance/model';
import { AttendanceList } from '@/backoffice/attendance/ui';
import { certificateManagementFeature } from '@/backoffice/certificates/model';
import { ActivityCertificates } from '@/backoffice/certificates/ui';
import { learnersFeature } from '@/backoffice/classroom/model';
import { LearnerProgress } from '@/backoffice/classroom/ui';
import { guidesFeature } from '@/backoffice/guides/model';
import { ActivityGuide } from '@/backoffice/guides/ui';
import { hoursReviewFeature } from '@/backoffice/hours/model';
import { HoursList } from '@/backoffice/hours/ui';
import { outreachFeature } from '@/backoffice/outreach/model';
import { Messages } from '@/backoffice/outreach/ui';
import { proposalsFeature } from '@/backoffice/proposals/model';
import { ProposalNotice } from '@/backoffice/proposals/ui';
import { closeOutFeature } from '@/backoffice/results/model';
import { CloseOut } from '@/backoffice/results/ui';
import { shiftManagementFeature } from '@/backoffice/shifts/model';
import { ActivitySlots } from '@/backoffice/shifts/ui';
import { surveyReviewFeature } from '@/backoffice/surveys/model';
import { ActivityAnswers } from '@/backoffice/surveys/ui';
import { resultsFeature } from '@/features/results/model';
import { shiftsFeature } from '@/features/shifts/model';
import { useCan } from '@/store/hooks';
import { BackLink, Stack } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';
import { Tabs } from '@/ui/Tabs';
import { useIdParam } from '@/ui/use-id-param';
import type { Activity as ManagedActivity } from '@contract/api/activities';
import { isProposable } from '@contract/rules/proposals';

export const features = [
  activityManagementFeature,
  applicationReviewFeature,
  attendanceFeature,
  hoursReviewFeature,
  surveyReviewFeature,
  resultsFeature,
  closeOutFeature,
  outreachFeature,
  guidesFeature,
  learnersFeature,
  certificateManagementFeature,
  proposalsFeature,
  shiftsFeature,
  shiftManagementFeature,
];

export default function Activity() {
  const { t } = useTranslation([
    'backoffice',
    'outreach',
    'attendance',
    'surveys',
    'results',
    'activities',
    'certificates',
    'shifts',
    'common',
  ]);
  const can = useCan();
  const id = useIdParam();
  const read = useManagedActivity(id);

  const tabsOf = (activity: ManagedActivity) => [
    {
      id: 'applications',
      label: t('nav.applications'),
      content: <ActivityApplications activity={activity} />,
    },
    { id: 'shifts', label: t('shifts:title'), content: <ActivitySlots activity={activity} /> },
    { id: 'messages', label: t('outreach:tab'), content: <Messages activity={activity} /> },
    {
      id: 'guide',
      label: t('activities:detail.guide'),
      content: (
        <Stack gap="lg">
          <ActivityGuide activity={activity} />
          {activity.guide_id !== null && <LearnerProgress activity={activity} />}
        </Stack>
      ),
    },
    {
      id: 'attendance',
      label: t('attendance:title'),
      content: <AttendanceList activity={activity} />,
    },
    can('hours.review') && {
      id: 'hours',
      label: t('nav.hours'),
      content: <HoursList activityId={id} />,
    },
    {
      id: 'answers',
      label: t('surveys:answers.tab'),
      content: <ActivityAnswers activityId={id} />,
    },
    {
      id: 'certificates',
      label: t('certificates:title'),
      content: <ActivityCertificates activity={activity} />,
    },
    { id: 'results', label: t('results:title'), content: <CloseOut activity={activity} /> },
  ];

  return (
    <>
      <BackLink fallback="/admin/activities">{t('common:back')}</BackLink>

      <Loadable isPage read={read} skeleton={<Skeleton height="36rem" />}>
        {({ data }) => (
          <>
            <ActivityHeader activity={data} />
            <Stack>
              {isProposable(data) ? (
                <ProposalNotice activityId={id} otherwise={<DraftNotice activity={data} />} />
              ) : (
                <DraftNotice activity={data} />
              )}
              <Tabs label={data.title} tabs={tabsOf(data)} />
            </Stack>
          </>
        )}
      </Loadable>
    </>
  );
}
