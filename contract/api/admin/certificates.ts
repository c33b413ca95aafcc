import type { InferType } from 'yup';

import { attachment } from '../../attachment';
import { endpoint } from '../../endpoint';
import { boolean, choice, file, id, ids, object, text } from '../../fields';
import { changed, out, pageOf, pageQuery, searchQuery, sortBy } from '../../replies';
import { CERTIFICATE_LIMITS, CERTIFICATE_STATES, ISSUE_OBSTACLES } from '../../rules/certificates';
import { type ImageFormat, MAX_IMAGE_BYTES } from '../../rules/images';
import { byId } from '../record';

export const CERTIFICATE_FILTERS = ['none', ...CERTIFICATE_STATES] as const;

export const SIGNATURE_FORMATS: readonly ImageFormat[] = ['PNG', 'JPEG', 'WebP'];

const certificateRow = object({
  /** The application. */
  id: out.integer,
  user_id: out.integer,
  name: out.string,
  surname: out.string,
  area: out.string,
  state: choice(CERTIFICATE_STATES).nullable().defined(),
  code: out.string.nullable(),
  hours: out.number.nullable(),
  /** Why it was revoked. Null where a corrected status or a cancellation did it. */
  reason: out.string.nullable(),
  obstacle: choice(ISSUE_OBSTACLES).nullable().defined(),
  is_own: out.boolean,
});

export type CertificateRow = InferType<typeof certificateRow>;

export const revocation = object({ reason: text(CERTIFICATE_LIMITS.reason).required() });

export const adminCertificatesApi = {
  list: endpoint({
    method: 'GET',
    path: 'admin/activities/{id}/certificates',
    summary: 'The people who are accepted in an activity or have had its certificate',
    access: 'certificates.issue',
    input: object({
      id: id().required(),
      ...pageQuery,
      ...searchQuery,
      'filter[certificate]': choice(CERTIFICATE_FILTERS),
      sort: sortBy(['name']),
    }),
    output: pageOf(certificateRow),
  }),

  issue: endpoint({
    method: 'POST',
    path: 'admin/certificates',
    summary:
      'Certify applications to activities without a course: all, or none with a reason for each',
    access: 'certificates.issue',
    input: object({ ids: ids() }),
    output: changed,
  }),

  revoke: endpoint({
    method: 'POST',
    path: 'admin/certificates/{id}/revoke',
    summary: 'Revoke the certificate of an application',
    access: 'certificates.issue',
    input: revocation.shape({ id: id().required() }),
    output: changed,
  }),

  restore: endpoint({
    method: 'POST',
    path: 'admin/certificates/{id}/restore',
    summary: 'Issue the revoked certificate of an application again, with a new code',
    access: 'certificates.issue',
    input: byId,
    output: changed,
  }),
};

export const signatoryFields = object({
  name: text(CERTIFICATE_LIMITS.signatory).required(),
  position: text(CERTIFICATE_LIMITS.signatory).required(),
});

const signatory = object({ name: out.string, position: out.string, image: out.string.nullable() });

export type Signatory = InferType<typeof signatory>;

export const signatoryApi = {
  get: endpoint({
    method: 'GET',
    path: 'admin/signatory',
    summary: 'Who signs the certificates, if anyone does',
    access: 'tenant.manage',
    input: object({}),
    output: object({ data: signatory.nullable().defined() }),
  }),

  save: endpoint({
    method: 'POST',
    path: 'admin/signatory',
    summary:
      'Say who signs the certificates. Without `image` or `remove_image`, the signature stays',
    access: 'tenant.manage',
    upload: { field: 'image', maxBytes: MAX_IMAGE_BYTES },
    input: signatoryFields.shape({ image: file(), remove_image: boolean() }),
    output: changed,
  }),

  remove: endpoint({
    method: 'DELETE',
    path: 'admin/signatory',
    summary: 'Leave the certificates in the name of the tenant alone',
    access: 'tenant.manage',
    input: object({}),
    output: changed,
  }),

  preview: endpoint({
    method: 'GET',
    path: 'admin/signatory/preview',
    summary: 'A sample certificate with the current brand and signatory',
    access: 'tenant.manage',
    produces: ['pdf'],
    input: object({}),
    output: attachment,
  }),
};
