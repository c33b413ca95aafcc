import type { InferType } from 'yup';

import { endpoint } from '../../endpoint';
import { choice, id, object, text, webLink } from '../../fields';
import { PERSON_LIMITS } from '../../person';
import { changed, out, PAGE_SIZES, pageOf, pageQuery, searchQuery, sortBy } from '../../replies';
import { COVERS } from '../../theme';
import { savedId } from '../record';

export const CATALOGS = ['skills', 'causes', 'companies'] as const;

export type Catalog = (typeof CATALOGS)[number];

/** So that the first page of a catalogue is always the whole of it. */
export const MAX_CATALOG_ITEMS = PAGE_SIZES.options;

const catalog = choice(CATALOGS).required();

export const catalogItem = object({
  title: text(PERSON_LIMITS.workplace).required(),
  url: webLink().meta({ description: 'Skills only' }),
  cover: choice(COVERS).meta({ description: 'Causes only' }),
});

export type CatalogItem = InferType<typeof catalogItem>;

const catalogRow = object({
  id: out.integer,
  title: out.string,
  url: out.string,
  cover: choice(COVERS).nullable().defined(),
  /** How many have it in their profile. */
  people: out.integer,
});

export type CatalogRow = InferType<typeof catalogRow>;

export const adminCatalogsApi = {
  list: endpoint({
    method: 'GET',
    path: 'admin/catalogs/{catalog}',
    summary: 'Skills, causes or companies, with how many people have each',
    access: 'catalogs.manage',
    input: object({ catalog, ...pageQuery, ...searchQuery, sort: sortBy(['title', 'people']) }),
    output: pageOf(catalogRow),
  }),

  create: endpoint({
    method: 'POST',
    path: 'admin/catalogs/{catalog}',
    summary: 'Add a skill, a cause or a company',
    access: 'catalogs.manage',
    input: catalogItem.shape({ catalog }),
    output: savedId,
  }),

  update: endpoint({
    method: 'PATCH',
    path: 'admin/catalogs/{catalog}/{id}',
    summary: 'Change an item, for everyone who has it',
    access: 'catalogs.manage',
    input: catalogItem.shape({ catalog, id: id().required() }),
    output: savedId,
  }),

  remove: endpoint({
    method: 'DELETE',
    path: 'admin/catalogs/{catalog}/{id}',
    summary:
      'Remove an item. A skill or a cause leaves every profile; a company stays in those that have it',
    access: 'catalogs.manage',
    input: object({ catalog, id: id().required() }),
    output: changed,
  }),
};
