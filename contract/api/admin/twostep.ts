import { endpoint } from '../../endpoint';
import { boolean, object } from '../../fields';
import { changed, out } from '../../replies';
import { byId } from '../record';

const policy = object({
  data: object({ is_required: out.boolean, managers: out.integer, protected: out.integer }),
});

export const adminTwoStepApi = {
  showPolicy: endpoint({
    method: 'GET',
    path: 'admin/two-step',
    summary: 'Whether managers need a second step, and how many have one',
    access: 'access.manage',
    input: object({}),
    output: policy,
  }),

  savePolicy: endpoint({
    method: 'PATCH',
    path: 'admin/two-step',
    summary: 'Require a second step of managers, which signs out those without one, or stop',
    access: 'access.manage',
    input: object({ is_required: boolean().required() }),
    output: policy,
  }),

  showPerson: endpoint({
    method: 'GET',
    path: 'admin/people/{id}/access',
    summary: 'Whether a person has a second step, and an account at the provider',
    access: 'access.manage',
    input: byId,
    output: object({ data: object({ has_two_step: out.boolean, has_sso: out.boolean }) }),
  }),

  reset: endpoint({
    method: 'DELETE',
    path: 'admin/people/{id}/two-step',
    summary: 'Remove someone else’s second step, and sign them out',
    access: 'access.manage',
    input: byId,
    output: changed,
  }),
};
