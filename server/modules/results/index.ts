import { adminResultsApi } from '@contract/api/admin/results';
import { resultsApi } from '@contract/api/results';

import { handle, handleInSteps, implement } from '../../http/route';
import { changingOne, withCount } from '../../replies';
import { activityDeleting } from '../activities';
import { closeOutActivity, deleteResults, removeResults } from './close-out';
import { addResultPhoto, editPhoto, removePhoto } from './photos';
import { showResults } from './queries';

export { personalData } from './personal-data';
export { addResultPhoto, closeOutActivity };

const publicRoutes = implement<typeof resultsApi>({ show: handle(resultsApi.show, showResults) });

const adminRoutes = implement<typeof adminResultsApi>({
  save: handle(adminResultsApi.save, changingOne(closeOutActivity)),
  remove: handle(adminResultsApi.remove, withCount(removeResults)),
  addPhoto: handleInSteps(adminResultsApi.addPhoto, changingOne(addResultPhoto)),
  editPhoto: handle(adminResultsApi.editPhoto, changingOne(editPhoto)),
  removePhoto: handle(adminResultsApi.removePhoto, changingOne(removePhoto)),
});

export const routes = [...publicRoutes, ...adminRoutes];

export const subscribers = [
  activityDeleting.subscriber(async (tx, { id }) => void (await deleteResults(tx, id))),
];
