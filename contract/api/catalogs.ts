import type { InferType } from 'yup';

import { endpoint } from '../endpoint';
import { choice, id, object } from '../fields';
import { out, pageOf, pageQuery } from '../replies';
import { COVERS } from '../theme';

const item = object({ id: out.integer, title: out.string });

export const skill = item.shape({
  /** Where a person goes to have the skill assessed. */
  url: out.string.nullable(),
  evaluation: out.integer.nullable(),
});

export type Skill = InferType<typeof skill>;

export const cause = item.shape({ cover: choice(COVERS).defined() });

const ofTenant = object({ entity: id().required(), ...pageQuery });

export const catalogsApi = {
  causes: endpoint({
    method: 'GET',
    path: 'entity/{entity}/interests',
    summary: 'The causes that the tenant works for',
    access: 'anyone',
    input: ofTenant,
    // It has the fields of a skill on the wire, though nobody assesses a cause.
    output: pageOf(skill.concat(cause)),
  }),

  skills: endpoint({
    method: 'GET',
    path: 'entity/{entity}/skills',
    summary: 'The skills that people choose from, each with the score of the caller',
    access: 'anyone',
    input: ofTenant,
    output: pageOf(skill),
  }),

  companies: endpoint({
    method: 'GET',
    path: 'entity/{entity}/companies',
    summary: 'The companies that people of the tenant can belong to',
    access: 'profile.read',
    input: ofTenant,
    output: pageOf(item),
  }),
};
