import { sql } from 'kysely';

import type { Role } from '@contract/permissions';
import { mustCompleteProfile } from '@contract/rules/forced-profile';
import type { TenantSettings } from '@contract/tenant-settings';
import { dayIn } from '@contract/time';

import { VISITOR } from '../../actor';
import { digest } from '../../db/secrets';
import type { Caller, Directory } from '../../http/services';
import { isActiveOn } from '../people';

/** A row of `caller_of`, and more. Without a live session, only the settings are there. */
interface CallerRow {
  settings: TenantSettings;
  id: number | null;
  role: Role | null;
  last_active_day: string | null;
  email: string | null;
  birthday: string | null;
  phone_number: string | null;
  mobile_number: string | null;
  must_set_up: boolean;
}

function callerOf(row: CallerRow, tenantId: number, now: Date): Caller {
  const { id, role, settings } = row;
  const tenant = { ...settings, id: tenantId };

  // Someone who was made a manager while signed in has been through no second step.
  if (id === null || role === null || row.must_set_up) return { tenant, actor: VISITOR };
  if (row.last_active_day !== null && !isActiveOn(row, dayIn(settings.time_zone, now)))
    return { tenant, actor: VISITOR };

  return {
    tenant,
    actor: {
      kind: 'person',
      id,
      role,
      mustCompleteProfile: mustCompleteProfile(tenant, { ...row, role }),
    },
  };
}

/** Every request needs its tenant and the person behind its cookie, so both arrive with `begin`. */
export const asCaller: Directory['asCaller'] = (database, { tenantId, token, now }, work) => {
  // The cookie is hashed before it comes near the statement.
  const values = [tenantId, digest(token ?? ''), now.toISOString()].map((value) => sql.lit(value));

  return database.transactFrom(
    tenantId,
    sql<CallerRow>`select *, must_set_up_two_step(id, role) as must_set_up
      from caller_of(${sql.join(values)})`,
    (db, [row]) => work(db, row && callerOf(row, tenantId, now)),
  );
};
