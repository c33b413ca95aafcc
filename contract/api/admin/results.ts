import { endpoint } from '../../endpoint';
import { array, file, id, number, object, text } from '../../fields';
import { changed } from '../../replies';
import { MAX_IMAGE_BYTES } from '../../rules/images';
import { RESULT_LIMITS } from '../../rules/outcomes';
import { byId } from '../record';

const amount = () => number().min(0).max(RESULT_LIMITS.amount);

export const closeOut = object({
  beneficiaries: amount().integer().nullable(),
  summary: text(RESULT_LIMITS.summary),
  outputs: array(
    object({ amount: amount().required(), unit: text(RESULT_LIMITS.unit).required() }),
  ).max(RESULT_LIMITS.outputs),
});

export const captioned = object({ caption: text(RESULT_LIMITS.caption).required() });

export const adminResultsApi = {
  save: endpoint({
    method: 'POST',
    path: 'admin/activities/{id}/results',
    summary: 'Close an activity out, which finishes it, or change its results. Absent fields stay',
    access: 'activities.manage',
    input: closeOut.shape({ id: id().required() }),
    output: changed,
  }),

  remove: endpoint({
    method: 'DELETE',
    path: 'admin/activities/{id}/results',
    summary: 'Remove the results and their photos. The activity stays finished',
    access: 'activities.manage',
    input: byId,
    output: changed,
  }),

  addPhoto: endpoint({
    method: 'POST',
    path: 'admin/activities/{id}/results/photos',
    summary: 'Add a photo to the results of an activity that has been closed out',
    access: 'activities.manage',
    upload: { field: 'image', maxBytes: MAX_IMAGE_BYTES },
    input: captioned.shape({ id: id().required(), image: file().required() }),
    output: changed,
  }),

  editPhoto: endpoint({
    method: 'PATCH',
    path: 'admin/results/photos/{id}',
    summary: 'Change the caption of a photo',
    access: 'activities.manage',
    input: captioned.shape({ id: id().required() }),
    output: changed,
  }),

  removePhoto: endpoint({
    method: 'DELETE',
    path: 'admin/results/photos/{id}',
    summary: 'Remove a photo from the results',
    access: 'activities.manage',
    input: byId,
    output: changed,
  }),
};
