import { representativesApi } from '@contract/api/admin/organizations';
import type { InputOf } from '@contract/endpoint';
import { ORGANIZATION_LIMITS } from '@contract/rules/organizations';
import { hasFlag } from '@contract/tenant';

import { type Actor, personIdOf } from '../../actor';
import { countRows } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';
import { conflict, forbidden, found } from '../../refusal';
import { changedCount, changingOne } from '../../replies';
import { audit } from '../audit';
import {
  isRepresentative,
  lockRepresented,
  selectRepresentatives,
  setRepresented,
} from '../organizations';
import { updatePerson } from '../people';
import { spendOrRefuse } from '../throttle';
import { invitePeople } from './invitations';
import { deactivatePerson } from './lifecycle';
import { addPerson } from './save';

type Api = typeof representativesApi;

type Colleague = InputOf<Api['remove']>;

/** An outsider must not be able to send the programme's mail to whomever they like, without end. */
async function countInvitation(tx: Tx, actor: Actor, organizationId: number): Promise<void> {
  if (!isRepresentative(actor)) return;

  await spendOrRefuse(tx, 'mail', `organization ${organizationId}`);
}

async function lockColleague(tx: Tx, actor: Actor, { id, person_id: personId }: Colleague) {
  await lockRepresented(tx, actor, id);

  return found(
    await selectRepresentatives(tx, id)
      .select(['kind', 'password_hash'])
      .where('people.id', '=', personId)
      .executeTakeFirst(),
  );
}

/** Only someone new: who already has an account is moved by an admin. */
async function inviteColleague(tx: Tx, actor: Actor, { id, ...person }: InputOf<Api['invite']>) {
  await lockRepresented(tx, actor, id);

  // Whatever the reply said, the list of colleagues would then tell whether the email was taken.
  if (isRepresentative(actor) && hasFlag(tx.tenant, 'conceal_accounts'))
    throw forbidden('admins_invite');

  const max = ORGANIZATION_LIMITS.representatives;
  if ((await countRows(selectRepresentatives(tx, id))) >= max)
    throw conflict('too_many_representatives', { max });

  await countInvitation(tx, actor, id);

  const personId = await addPerson(tx, actor, {
    ...person,
    role: 'initiative-manager',
    kind: 'representative',
    organization_id: id,
    invite: true,
  });
  await audit(tx, actor, [
    { kind: 'representative.invited', subjectId: id, details: { personId } },
  ]);

  return { data: { id: personId } };
}

async function inviteAgain(tx: Tx, actor: Actor, input: Colleague) {
  const colleague = await lockColleague(tx, actor, input);
  if (colleague.password_hash !== null) throw conflict('invitation_accepted');

  await countInvitation(tx, actor, input.id);

  return changedCount(await invitePeople(tx, actor, { ids: [colleague.id] }));
}

/** An outsider has no other reason to hold an account. One of the programme's own stays, as a volunteer. */
async function removeColleague(tx: Tx, actor: Actor, input: Colleague) {
  const { id: personId, kind } = await lockColleague(tx, actor, input);
  if (personId === personIdOf(actor)) throw forbidden('own_representation');

  await setRepresented(tx, personId, null);

  if (kind === 'representative') await deactivatePerson(tx, actor, { id: personId });
  else await updatePerson(tx, personId, { role: 'user' });

  await audit(tx, actor, [
    { kind: 'representative.removed', subjectId: input.id, details: { personId } },
  ]);
}

export const representativeRoutes = implement<Api>({
  invite: handle(representativesApi.invite, inviteColleague),
  inviteAgain: handle(representativesApi.inviteAgain, inviteAgain),
  remove: handle(representativesApi.remove, changingOne(removeColleague)),
});
