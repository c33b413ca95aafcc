import { adminSurveysApi } from '@contract/api/admin/surveys';
import { surveysApi } from '@contract/api/surveys';

import { handle, handleInSteps, implement } from '../../http/route';
import { withCount, withData } from '../../replies';
import { answerSurvey, loadOwnResponse, shareComment } from './answer';
import { listOfferedExperiences, listPublishedExperiences, reviewExperiences } from './experiences';
import { exportApplications, exportSurveys } from './export';
import { listResponses, summariseResponses } from './responses';

export { personalData } from './personal-data';
export { answerSurvey } from './answer';
export { reviewExperiences, selectWaitingExperiences } from './experiences';

const volunteerRoutes = implement<typeof surveysApi>({
  answer: handle(surveysApi.answer, withData(answerSurvey)),
  experiences: handle(surveysApi.experiences, listPublishedExperiences),
  mine: handle(surveysApi.mine, async (tx, actor, { id }) => ({
    data: await loadOwnResponse(tx, actor, id),
  })),
  share: handle(surveysApi.share, withData(shareComment)),
});

const adminRoutes = implement<typeof adminSurveysApi>({
  responses: handle(adminSurveysApi.responses, listResponses),
  summary: handle(adminSurveysApi.summary, summariseResponses),
  exportSurveys: handleInSteps(adminSurveysApi.exportSurveys, exportSurveys),
  exportApplications: handleInSteps(adminSurveysApi.exportApplications, exportApplications),
  experiences: handle(adminSurveysApi.experiences, listOfferedExperiences),
  review: handle(adminSurveysApi.review, withCount(reviewExperiences)),
});

export const routes = [...volunteerRoutes, ...adminRoutes];
