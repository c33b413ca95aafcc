import { pageData } from '../../../support/client/records';

export const aListed = (person_id, name, fields = {}) => ({
  person_id,
  name,
  surname: 'Luna',
  area: '',
  pass_code: 'AB12',
  is_walk_in: false,
  attendance: null,
  arrived_at: null,
  left_at: null,
  marked_at: null,
  hours: null,
  ...fields,
});

export const aRoll = (people) => ({
  id: 5,
  entity_id: pageData().tenant.id,
  activity_id: 12,
  activity_title: 'Reforestación',
  title: '',
  starts_at: '2026-03-18T14:00:00.000Z',
  ends_at: '2026-03-18T18:00:00.000Z',
  address: 'La ladera',
  cancelled_at: null,
  credits_hours: true,
  read_at: '2026-03-18T13:00:00.000Z',
  people,
});

/** The reply of a server that takes every mark for an arrival. */
export const acceptAll = ({ marks }) => ({
  data: {
    accepted: marks.map(({ key, person_id }) => ({ key, person_id })),
    refused: [],
    notes: [],
    people: marks.map(({ person_id, at }) =>
      aListed(person_id, 'Ana', { attendance: 'attended', arrived_at: at }),
    ),
  },
});
