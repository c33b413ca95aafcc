import { adminProfilesApi } from '@contract/api/admin/profiles';
import type { InputOf } from '@contract/endpoint';

import { type Actor, personIdOf } from '../../actor';
import { lockPerson } from '../../db/locks';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';
import { forbidden, found } from '../../refusal';
import { changingOne } from '../../replies';
import { audit } from '../audit';
import { recordProfile } from './record';

export async function scoreSkill(
  tx: Tx,
  actor: Actor,
  { id, skill_id, evaluation }: InputOf<typeof adminProfilesApi.scoreSkill>,
): Promise<void> {
  // Nobody vouches for themselves.
  if (id === personIdOf(actor)) throw forbidden('forbidden');

  found(
    await tx.db
      .updateTable('person_skills')
      .set({ evaluation })
      .where('person_id', '=', id)
      .where('skill_id', '=', skill_id)
      .where('is_chosen', '=', true)
      .returning('skill_id')
      .executeTakeFirst(),
  );

  await audit(tx, actor, [
    {
      kind: 'person.scored',
      subjectId: id,
      details: { skill_id, ...(evaluation !== null && { evaluation }) },
    },
  ]);
}

async function saveManagedFields(
  tx: Tx,
  actor: Actor,
  { id, ...fields }: InputOf<typeof adminProfilesApi.saveManagedFields>,
) {
  // An erased person's row stays, and nothing may be written about them again.
  await lockPerson(tx, id);
  found(
    await tx.db
      .selectFrom('people')
      .select('id')
      .where('id', '=', id)
      .where('erased_at', 'is', null)
      .executeTakeFirst(),
  );

  await recordProfile(tx, id, fields);
  await audit(tx, actor, [
    { kind: 'person.updated', subjectId: id, details: { fields: ['optional_fields'] } },
  ]);
}

export const adminRoutes = implement<typeof adminProfilesApi>({
  scoreSkill: handle(adminProfilesApi.scoreSkill, changingOne(scoreSkill)),

  saveManagedFields: handle(adminProfilesApi.saveManagedFields, changingOne(saveManagedFields)),
});
