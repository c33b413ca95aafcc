import type { InferType } from 'yup';

import { endpoint } from '../endpoint';
import { object } from '../fields';
import { out, rowsOf } from '../replies';
import { byId } from './record';

const results = object({
  beneficiaries: out.integer.nullable(),
  summary: out.string,
  outputs: rowsOf(object({ amount: out.number, unit: out.string })),
  photos: rowsOf(
    object({ id: out.integer, image: out.string, thumbnail: out.string, caption: out.string }),
  ),
  closed_at: out.instant,
});

export type Results = InferType<typeof results>;

export type ResultPhoto = Results['photos'][number];

export const resultsApi = {
  show: endpoint({
    method: 'GET',
    path: 'activity/{id}/results',
    summary: 'What an activity achieved, or null until it has been closed out',
    access: 'activities.browse',
    input: byId,
    output: object({ data: results.nullable().defined() }),
  }),
};
