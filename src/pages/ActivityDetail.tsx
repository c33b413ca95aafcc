import { useTranslation } from 'react-i18next';

import { activitiesFeature, activityPageFeature, useActivity } from '@/features/activities/model';
import { ActivityView, PremiumNotice } from '@/features/activities/ui';
import { applicationsFeature } from '@/features/applications/model';
import { ActivityAction, AddDependents, ConfirmationNotice } from '@/features/applications/ui';
import { calendarsFeature } from '@/features/calendars/model';
import { AddToCalendar } from '@/features/calendars/ui';
import { RoomLink } from '@/features/chat/ui';
import { classroomFeature } from '@/features/classroom/model';
import { GuideTab } from '@/features/classroom/ui';
import { familiesFeature } from '@/features/families/model';
import { PartyButton } from '@/features/families/ui';
import { hoursFeature } from '@/features/hours/model';
import { LogHoursButton } from '@/features/hours/ui';
import { resultsFeature } from '@/features/results/model';
import { ActivityResults } from '@/features/results/ui';
import { shiftsFeature } from '@/features/shifts/model';
import { SlotSchedule } from '@/features/shifts/ui';
import { surveysFeature } from '@/features/surveys/model';
import { OwnCommentButton, SurveyButton, SurveyFromAddress } from '@/features/surveys/ui';
import { useCan } from '@/store/hooks';
import { BackLink } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';
import { useIdParam } from '@/ui/use-id-param';

export const features = [
  activitiesFeature,
  activityPageFeature,
  applicationsFeature,
  hoursFeature,
  surveysFeature,
  resultsFeature,
  classroomFeature,
  shiftsFeature,
  familiesFeature,
  calendarsFeature,
];

export default function ActivityDetail() {
  const { t } = useTranslation(['common', 'applications', 'activities']);
  const can = useCan();
  const read = useActivity(useIdParam());

  return (
    <>
      <BackLink fallback="/">{t('back')}</BackLink>

      <Loadable isPage read={read} skeleton={<Skeleton height="40rem" />}>
        {(activity) => (
          <ActivityView
            activity={activity}
            notice={<ConfirmationNotice activity={activity} />}
            action={<ActivityAction activity={activity} place="detail" />}
            blocks={
              <>
                {activity.slot_summary && <SlotSchedule activity={activity} />}
                <ActivityResults activity={activity} />
              </>
            }
            tabs={[
              activity.guide_id !== null && {
                id: 'guide',
                label: t('activities:detail.guide'),
                content: activity.premium_locked ? (
                  <PremiumNotice />
                ) : (
                  <GuideTab activity={activity} />
                ),
              },
              can('applications.addDependents') && {
                id: 'volunteers',
                label: t('applications:dependents.tab'),
                content: <AddDependents activity={activity} />,
              },
            ]}
          >
            <SurveyButton activity={activity} />
            <LogHoursButton activity={activity} />
            <RoomLink activity={activity} />
            <PartyButton activity={activity} />
            <AddToCalendar activity={activity} />
            <OwnCommentButton activity={activity} />
            <SurveyFromAddress activity={activity} />
          </ActivityView>
        )}
      </Loadable>
    </>
  );
}
