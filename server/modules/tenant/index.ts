export { createTenant } from './create';
export { changeSettings, setPrivacyNotice } from './edit';
export { readTenantFolder, type TenantFolder } from './folder';
export { downloads, routes } from './handlers';
export { findPublicTenant, tenantIdOfHost } from './queries';
