import type { Selectable } from 'kysely';

import type { Activity } from '@contract/api/activities';
import { isEnrolled } from '@contract/rules/applications';
import { toHours } from '@contract/rules/hours';

import type { Tables } from '../../db/tables';
import type { Tx } from '../../db/tx';
import { wordsFor } from '../../words';

type Derived =
  | 'status_alias'
  | 'activity_from'
  | 'activity_to'
  | 'estimated_hours'
  | 'entity_origin_id'
  | 'activity_user_id'
  | 'description_image'
  | 'form';

type ActivityRow = Omit<Activity, Derived> &
  Pick<Selectable<Tables['activities']>, 'starts_at' | 'ends_at' | 'estimated_minutes'> & {
    application_id: number | null;
    questions: Activity['form']['fields'];
  };

export function presentActivity({ tenant, locale }: Tx, row: ActivityRow): Activity {
  return {
    ...row,
    status_alias: wordsFor(locale, 'activities')(`status.${row.status}`),
    activity_from: row.starts_at?.toISOString() ?? null,
    activity_to: row.ends_at?.toISOString() ?? null,
    estimated_hours: row.estimated_minutes && toHours(row.estimated_minutes),
    entity_origin_id: tenant.id,
    activity_user_id: isEnrolled(row.activity_user_status) ? row.application_id : null,
    description_image: null,
    form: { fields: row.questions },
  };
}
