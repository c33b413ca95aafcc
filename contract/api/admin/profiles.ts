import { endpoint } from '../../endpoint';
import { id, object } from '../../fields';
import { changed } from '../../replies';
import { managedFields, skillScore } from '../profile';

export const adminProfilesApi = {
  scoreSkill: endpoint({
    method: 'POST',
    path: 'admin/people/{id}/skills/{skill_id}',
    summary: 'Score a skill that somebody else has chosen. Null makes it pending again',
    access: 'skills.score',
    input: object({
      id: id().required(),
      skill_id: id().required(),
      evaluation: skillScore().defined(),
    }),
    output: changed,
  }),

  saveManagedFields: endpoint({
    method: 'POST',
    path: 'admin/people/{id}/managed-fields',
    summary: 'Set the two optional fields that a person can only read',
    access: 'people.manage',
    input: managedFields.shape({ id: id().required() }),
    output: changed,
  }),
};
