import { endpoint } from '../endpoint';
import { choice, id, object } from '../fields';
import { out, pageOf, pageQuery } from '../replies';
import { COVERS } from '../theme';

export const cause = object({
  id: out.integer,
  title: out.string,
  cover: choice(COVERS).defined(),
});

export const catalogsApi = {
  causes: endpoint({
    method: 'GET',
    path: 'entity/{entity}/interests',
    summary: 'The causes that the tenant works for',
    access: 'anyone',
    input: object({ entity: id().required(), ...pageQuery }),
    output: pageOf(cause),
  }),
};
