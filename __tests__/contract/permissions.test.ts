import { can, ROLE_NAMES, ROLES, scopeOf } from '@contract/permissions';
import { FLAGS } from '@contract/tenant';

const without = (flag) => ({ flags: FLAGS.filter((each) => each !== flag) });

describe.each([
  // permission, then: user, articulator, captain, initiative manager, admin
  ['activities.browse', 'tenant', 'tenant', 'tenant', 'tenant', 'tenant'],
  ['applications.submit', 'own', 'own', 'own', 'own', 'own'],
  ['applications.read', 'own', 'own', 'own', 'own', 'tenant'],
  ['hours.log', 'own', 'own', 'own', 'own', 'own'],
  ['hours.read', 'own', 'own', 'own', 'own', 'tenant'],
  ['backoffice.enter', null, null, 'managed', 'managed', 'tenant'],
  ['activities.manage', null, null, 'managed', 'managed', 'tenant'],
  ['applications.review', null, null, 'managed', 'managed', 'tenant'],
  ['hours.review', null, null, 'managed', 'managed', 'tenant'],
])('%s', (permission, ...scopes) => {
  const tenant = { flags: FLAGS };

  test('reaches as far as each role should, and premium changes nothing', () => {
    expect(ROLES.map((role) => scopeOf(tenant, role, permission))).toEqual(scopes);
    expect(scopeOf(tenant, 'user-read-only', permission)).toBe(scopes[0]);
  });

  test('is a visitor’s only if it is browsing, and only under without_login', () => {
    expect(can(tenant, null, permission)).toBe(permission === 'activities.browse');
    expect(can(without('without_login'), null, permission)).toBe(false);
  });

  test('needs has_hours only if it is about hours', () => {
    expect(ROLE_NAMES.some((role) => can(without('has_hours'), role, permission))).toBe(
      !permission.startsWith('hours.'),
    );
  });
});
