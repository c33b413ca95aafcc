import { fullName } from '@contract/text';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { conflict } from '../../refusal';
import { audit, auditEach } from '../audit';
import { queueMail } from '../mail';
import { loadPeople } from './queries';

async function loadReachable(tx: Tx, ids: number[]) {
  const people = await loadPeople(tx, ids);

  for (const person of people) {
    if (person.state === 'inactive') throw conflict('person_inactive', { name: fullName(person) });
    if (person.email === null) throw conflict('person_has_no_email', { name: fullName(person) });
  }

  return people;
}

export async function invitePeople(
  tx: Tx,
  actor: Actor,
  { ids }: { ids: number[] },
): Promise<number> {
  const people = await loadReachable(tx, ids);

  await queueMail(
    tx,
    'invitation',
    people.map(({ id }) => ({ person_id: id })),
  );
  await auditEach(tx, actor, 'person.invited', idsOf(people));

  return people.length;
}

export async function sendSignInLink(
  tx: Tx,
  actor: Actor,
  { id, url }: { id: number; url?: string },
): Promise<void> {
  await loadReachable(tx, [id]);

  await queueMail(tx, 'signIn', [{ person_id: id, destination: url || undefined }]);
  await audit(tx, actor, [{ kind: 'person.linked', subjectId: id }]);
}
