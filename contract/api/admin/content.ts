import type { InferType } from 'yup';

import { endpoint } from '../../endpoint';
import {
  array,
  choice,
  file,
  id,
  isLocalPath,
  isWebLink,
  MAX_URL_LENGTH,
  number,
  object,
  text,
  webLink,
} from '../../fields';
import { problem } from '../../problems';
import { changed } from '../../replies';
import { ACTIVITY_LIMITS } from '../../rules/activities';
import { INITIATIVE_LIMITS } from '../../rules/community';
import { CONTENT_COUNTS, CONTENT_KINDS, CONTENT_LIMITS } from '../../rules/discovery';
import { MAX_IMAGE_BYTES } from '../../rules/images';
import { COVERS, TAG_COLORS } from '../../theme';
import { filterText } from '../activities';
import { savedId } from '../record';

export const bannerDraft = object({
  title: text(CONTENT_LIMITS.title).required(),
  redirect: text(MAX_URL_LENGTH)
    .test('link', problem('link_format'), (link) => !link || isLocalPath(link) || isWebLink(link))
    .meta({ description: 'A web address, or a path of this site' }),
});

export const tutorialDraft = object({
  title: text(CONTENT_LIMITS.title).required(),
  description: text(CONTENT_LIMITS.description),
  link: webLink().required(),
});

export const tagDraft = object({
  title: filterText(ACTIVITY_LIMITS.tag).required(),
  color: choice(TAG_COLORS).required(),
});

export const filterDraft = object({
  title: text(CONTENT_LIMITS.filterTitle).required(),
  /** An option that comes with its id keeps its activities, whatever its value becomes. */
  options: array(object({ id: id(), value: filterText(CONTENT_LIMITS.filterValue).required() }))
    .min(1)
    .max(CONTENT_LIMITS.filterValues)
    .required(),
});

export const initiativeDraft = object({
  title: text(INITIATIVE_LIMITS.title).required(),
  summary: text(INITIATIVE_LIMITS.summary),
  body: text(INITIATIVE_LIMITS.body).required(),
  cover: choice(COVERS).required(),
});

export type BannerDraft = InferType<typeof bannerDraft>;
export type TutorialDraft = InferType<typeof tutorialDraft>;
export type TagDraft = InferType<typeof tagDraft>;
export type FilterDraft = InferType<typeof filterDraft>;
export type InitiativeDraft = InferType<typeof initiativeDraft>;

const access = 'content.manage';
const upload = { field: 'image', maxBytes: MAX_IMAGE_BYTES };
const existing = { id: id().required() };
const item = object({ kind: choice(CONTENT_KINDS).required(), ...existing });

export const adminContentApi = {
  createBanner: endpoint({
    method: 'POST',
    path: 'admin/content/banners',
    summary: 'Add a banner, last',
    access,
    upload,
    input: bannerDraft.shape({ image: file().required() }),
    output: savedId,
  }),

  updateBanner: endpoint({
    method: 'PATCH',
    path: 'admin/content/banners/{id}',
    summary: 'Change a banner. Without an image, it keeps the one it has',
    access,
    upload,
    input: bannerDraft.shape({ ...existing, image: file() }),
    output: savedId,
  }),

  createTutorial: endpoint({
    method: 'POST',
    path: 'admin/content/tutorials',
    summary: 'Add a tutorial, last',
    access,
    input: tutorialDraft,
    output: savedId,
  }),

  updateTutorial: endpoint({
    method: 'PATCH',
    path: 'admin/content/tutorials/{id}',
    summary: 'Change a tutorial',
    access,
    input: tutorialDraft.shape(existing),
    output: savedId,
  }),

  createTag: endpoint({
    method: 'POST',
    path: 'admin/content/tags',
    summary: 'Add a tag, last',
    access,
    input: tagDraft,
    output: savedId,
  }),

  updateTag: endpoint({
    method: 'PATCH',
    path: 'admin/content/tags/{id}',
    summary: 'Rename or recolour a tag, on every activity that carries it',
    access,
    input: tagDraft.shape(existing),
    output: savedId,
  }),

  createFilter: endpoint({
    method: 'POST',
    path: 'admin/content/filters',
    summary: 'Add a custom filter, last',
    access,
    input: filterDraft,
    output: savedId,
  }),

  updateFilter: endpoint({
    method: 'PATCH',
    path: 'admin/content/filters/{id}',
    summary: 'Change a custom filter. An option that is left out leaves its activities',
    access,
    input: filterDraft.shape(existing),
    output: savedId,
  }),

  createInitiative: endpoint({
    method: 'POST',
    path: 'admin/content/initiatives',
    summary: 'Add an initiative card to the community page, last',
    access: 'community.manage',
    input: initiativeDraft,
    output: savedId,
  }),

  updateInitiative: endpoint({
    method: 'PATCH',
    path: 'admin/content/initiatives/{id}',
    summary: 'Change an initiative card',
    access: 'community.manage',
    input: initiativeDraft.shape(existing),
    output: savedId,
  }),

  move: endpoint({
    method: 'POST',
    path: 'admin/content/{kind}/{id}/move',
    summary: 'Put an item at a place in its list, counted from 1',
    access,
    input: item.shape({
      order: number()
        .integer()
        .min(1)
        .max(Math.max(...Object.values(CONTENT_COUNTS)))
        .required(),
    }),
    output: changed,
  }),

  remove: endpoint({
    method: 'DELETE',
    path: 'admin/content/{kind}/{id}',
    summary: 'Remove an item. A tag or a filter leaves its activities',
    access,
    input: item,
    output: changed,
  }),
};
