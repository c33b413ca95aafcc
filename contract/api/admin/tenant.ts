import { endpoint } from '../../endpoint';
import { file, object, text } from '../../fields';
import { changed } from '../../replies';
import { MAX_IMAGE_BYTES } from '../../rules/images';
import { tenantSettings } from '../../tenant-settings';
import { oneTenant } from '../tenant';

export const LOGO_FORMATS = ['PNG', 'JPEG', 'WebP'] as const;
export const MAX_PRIVACY_NOTICE = 50_000;

/** The public address is the operator's to set: a wrong one would break every mailed link. */
export const editableSettings = tenantSettings.omit(['public_url']);

export const adminTenantApi = {
  update: endpoint({
    method: 'PATCH',
    path: 'admin/tenant',
    summary: 'Change the given settings and leave the others alone. `flags` lists all that are on',
    access: 'tenant.manage',
    input: editableSettings.partial(),
    output: oneTenant,
  }),

  setLogo: endpoint({
    method: 'POST',
    path: 'admin/tenant/logo',
    summary: 'Replace the logo with a PNG, JPEG or WebP image',
    access: 'tenant.manage',
    upload: { field: 'logo', maxBytes: MAX_IMAGE_BYTES },
    input: object({ logo: file().required() }),
    output: oneTenant,
  }),

  setPrivacyNotice: endpoint({
    method: 'POST',
    path: 'admin/tenant/privacy-notice',
    summary: 'Replace the privacy notice, which is formatted text',
    access: 'tenant.manage',
    input: object({ text: text(MAX_PRIVACY_NOTICE).defined() }),
    output: changed,
  }),
};
