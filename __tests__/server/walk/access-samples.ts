// The lines of the walk's tables that the second step, single sign-on and API keys need.

import { createKey } from '@server/modules/keys/keys';
import { issueSecret } from '@server/modules/twostep/codes';

import { login } from '../../support/server';
import {
  accountOf,
  codeOf,
  connectionTo,
  giveTwoStep,
  newProvider,
  roundTrip,
} from '../../support/server/access';

/** For fields whose values come from one piece of work. */
function oncePer(keyOf, make) {
  const made = new WeakMap();

  return (scene) => made.get(keyOf(scene)) ?? made.set(keyOf(scene), make(scene)).get(keyOf(scene));
}

const insert = (tenant, table, row) =>
  tenant.transact(({ db }) => db.insertInto(table).values(row).execute());

const provider = oncePer(
  ({ tenant }) => tenant.app,
  ({ tenant }) => newProvider(tenant.app),
);

async function connect(scene) {
  const connection = connectionTo(await provider(scene), { hosted_domain: '' });
  await insert(scene.tenant, 'sso_connections', connection);
}

const signOn = oncePer(
  ({ tenant }) => tenant,
  async (scene) => {
    await connect(scene);

    return roundTrip(scene.tenant.visitor(), await provider(scene), accountOf(scene.caller));
  },
);

const ticketOf = async (tenant, person) =>
  (await login(tenant.visitor(), person)).body.second_step.ticket;

const secondStep = oncePer(
  ({ tenant }) => tenant,
  async ({ tenant }) => {
    const person = await tenant.person();
    const { recoveryCodes } = await giveTwoStep(tenant, person);

    return { ticket: await ticketOf(tenant, person), code: recoveryCodes[0] };
  },
);

export const ACCESS_RECORDS = {
  'admin/keys id': async ({ tenant, caller }) => {
    const key = { name: 'Nómina', scopes: ['people_read'], days: 30 };

    return (await tenant.transact((tx) => createKey(tx, caller, key))).id;
  },

  'admin/people/{id}/two-step id': async ({ tenant }) => {
    const person = await tenant.person();
    await giveTwoStep(tenant, person);

    return person.id;
  },

  'admin/people/{id}/sso id': async ({ tenant }) => {
    const { id } = await tenant.person();
    await insert(tenant, 'sso_identities', { person_id: id, subject: 'a' });

    return id;
  },
};

export const ACCESS_VALUES = {
  'two-step code': async ({ tenant, caller }) =>
    (await giveTwoStep(tenant, caller)).recoveryCodes[0],
  'two-step/confirm code': async ({ tenant, caller }) =>
    codeOf(tenant.app, (await tenant.transact((tx) => issueSecret(tx, caller.id))).secret),
  'admin/two-step is_required': () => false,

  'second-step ticket': async (scene) => (await secondStep(scene)).ticket,
  'second-step code': async (scene) => (await secondStep(scene)).code,
  'second-step/start ticket': async ({ tenant, caller }) => {
    await giveTwoStep(tenant, caller);
    await insert(tenant, 'access_policies', { requires_two_step: true });

    return ticketOf(tenant, await tenant.person('captain'));
  },

  'sso/start path': (scene) => connect(scene).then(() => '/'),
  'sso/finish ticket': async (scene) => (await signOn(scene)).ticket,
  'sso/finish reply': async (scene) => (await signOn(scene)).reply,
  'admin/sso issuer': async (scene) => (await provider(scene)).issuer,
  'admin/sso client_secret': () => 'a secret',
};

export const ACCESS_OPEN = [
  'GET sso',
  'POST second-step',
  'POST second-step/start',
  'POST sso/finish',
  'POST sso/start',
];
