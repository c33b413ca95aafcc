import { endpoint } from '../../endpoint';
import { object } from '../../fields';
import { out } from '../../replies';

const steps = {
  logo: out.boolean,
  color: out.boolean,
  name: out.boolean,
  privacy: out.boolean,
  causes: out.boolean,
  people: out.boolean,
  activity: out.boolean,
  invitations: out.boolean,
};

export type SetupStep = keyof typeof steps;

export const adminSetupApi = {
  steps: endpoint({
    method: 'GET',
    path: 'admin/setup',
    summary: 'Which of the first steps of a new tenant are done',
    access: 'tenant.manage',
    input: object({}),
    output: object({ data: object(steps) }),
  }),
};
