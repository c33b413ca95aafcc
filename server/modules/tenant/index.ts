export { createTenant } from './create';
export { changeSettings } from './edit';
export { timeZoneSet } from './events';
export {
  acceptNotice,
  findNotice,
  hasAcceptedNotice,
  recordAcceptanceAt,
  setPrivacyNotice,
} from './notice';
export { personalData } from './personal-data';
export { readTenantFolder, type TenantFolder } from './folder';
export { downloads, routes } from './handlers';
export { findPublicTenant, tenantIdOfHost } from './queries';
