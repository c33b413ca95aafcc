import { randomUUID } from 'node:crypto';

import { ActivityStatus } from '@contract/rules/activities';
import { SYSTEM } from '@server/actor';
import { addTask, uploadContract } from '@server/modules/agreements';
import { setRepresented, setSuspension } from '@server/modules/organizations';
import { submitProposal } from '@server/modules/proposals';

import { PDF } from '../../support/server/guides';

const signedFile = () => new File([PDF], 'Contrato.pdf');

async function volunteering({ tenant }) {
  const activity = await tenant.activity({ organization_id: await tenant.organization() });

  return tenant.seat(await tenant.person(), activity);
}

async function task(scene) {
  const id = await volunteering(scene);

  return scene.tenant.transact((tx) => addTask(tx, SYSTEM, { id, title: 'Regar' }));
}

async function signed({ tenant }) {
  const { files, log } = tenant.app.seeding;
  const call = { tenant: tenant.settings, actor: SYSTEM, files, log, transact: tenant.transact };

  return uploadContract(call, { id: await volunteering({ tenant }), file: signedFile() });
}

async function draft({ tenant }) {
  const organization_id = await tenant.organization();

  return (await tenant.activity({ organization_id, status: ActivityStatus.draft })).id;
}

async function submitted(scene) {
  const id = await draft(scene);
  await scene.tenant.transact((tx) => submitProposal(tx, SYSTEM, { id }));

  return id;
}

const organizations = new WeakMap();

/** The ids of one call have to name an organization and someone who represents it. */
async function organization(scene) {
  if (!organizations.has(scene)) organizations.set(scene, await scene.tenant.organization());

  return organizations.get(scene);
}

async function invited(scene) {
  const { id } = await scene.tenant.person('initiative-manager', { password_hash: null });
  const organizationId = await organization(scene);
  await scene.tenant.transact((tx) => setRepresented(tx, id, organizationId));

  return id;
}

export const AGREEMENTS_RECORDS = {
  'filter[volunteering_id]': volunteering,
  'generateContract id': volunteering,
  'contractUpload id': volunteering,
  'seeContract id': async (scene) => (await signed(scene)).id,
  'tasks id': task,
  'admin/tasks id': task,
  'admin/volunteerings id': volunteering,
  'admin/contracts id': async (scene) => (await signed(scene)).file.id,
  'admin/activities/{id}/proposal id': draft,
  'admin/activities/{id}/proposal/ id': submitted,
  'admin/organizations/{id}/representatives id': organization,
  'admin/organizations/{id}/representatives person_id': invited,
  'admin/organizations/records/{id}/suspension id': async (scene) => {
    const id = await organization(scene);
    await scene.tenant.transact((tx) => setSuspension(tx, SYSTEM, { id, reason: 'Seguro' }));

    return id;
  },
};

export const AGREEMENTS_VALUES = {
  'contractUpload file': signedFile,
  'admin/organizations/{id}/representatives email': () => `${randomUUID()}@example.test`,
};

export const AGREEMENTS_OPEN = [];

export const AGREEMENTS_MANAGERS = [
  [/^admin\/activities\/\{id\}\/proposal\/(publish|return)$/, []],
  [/^admin\/proposals$/, ['captain', 'initiative-manager']],
  [/^admin\/(volunteerings|tasks|organizations\/(mine|\{id\}))/, ['initiative-manager']],
];

export const AGREEMENTS_FLAGGED = { download_contract: /^generateContract/ };
