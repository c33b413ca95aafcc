import { createPost } from '@server/modules/community';
import { recordProfile } from '@server/modules/profile';

/** A post without a photo. */
export function givenPost(tenant, author, draft = {}) {
  const call = { tenant: tenant.settings, actor: author, transact: tenant.transact };

  return createPost(call, { title: 'Volvimos del bosque', ...draft });
}

/** Someone who is listed in the catalogue, and not signed in. */
export async function givenTalent(tenant, traits = {}, profile = {}) {
  const person = await tenant.person('user', { is_listed: true, is_public: true, ...traits });
  await tenant.transact((tx) => recordProfile(tx, person.id, profile));

  return person;
}
