import type { Endpoint } from '@contract/endpoint';
import {
  isAboutProfile,
  isSwitchedOn,
  type Permission,
  type Role,
  type Scope,
  scopeOf,
} from '@contract/permissions';
import type { Tenant } from '@contract/tenant-settings';

import { forbidden, unauthenticated } from './refusal';

export interface Person {
  kind: 'person';
  id: number;
  role: Role;
  mustCompleteProfile?: boolean;
}

/** An API key. It belongs to the tenant, and reaches all of it in what it may do. */
export interface Key {
  kind: 'key';
  id: number;
  endpoints: Endpoint[];
  permissions: Permission[];
}

/** Whoever a command acts for. The system is bound by a tenant's flags, but by no role. */
export type Actor = Person | Key | { kind: 'visitor' } | { kind: 'system' };

export const SYSTEM: Actor = { kind: 'system' };

export const VISITOR: Actor = { kind: 'visitor' };

export const personIdOf = (actor: Actor) => (actor.kind === 'person' ? actor.id : null);

export function requirePerson(actor: Actor): Person {
  if (actor.kind !== 'person') throw unauthenticated('unauthenticated');

  return actor;
}

export function scopeFor(tenant: Tenant, actor: Actor, permission: Permission): Scope | null {
  if (actor.kind === 'key' && !actor.permissions.includes(permission)) return null;

  if (actor.kind === 'system' || actor.kind === 'key')
    return isSwitchedOn(tenant, permission) ? 'tenant' : null;

  return scopeOf(tenant, actor.kind === 'person' ? actor.role : null, permission);
}

export function requireScope(tenant: Tenant, actor: Actor, permission: Permission): Scope {
  const scope = scopeFor(tenant, actor, permission);

  if (
    scope !== null &&
    actor.kind === 'person' &&
    actor.mustCompleteProfile &&
    !isAboutProfile(permission)
  ) {
    throw forbidden('profile_incomplete');
  }

  if (scope !== null) return scope;

  if (actor.kind === 'visitor') throw unauthenticated('unauthenticated');

  throw forbidden(isSwitchedOn(tenant, permission) ? 'forbidden' : 'feature_off');
}
