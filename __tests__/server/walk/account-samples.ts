// The lines of the walk's tables that signing in, registration, people, mail and settings need.

import { queueMail } from '@server/modules/mail';
import { issueLink } from '@server/modules/mail/links';
import { updatePerson } from '@server/modules/people';
import { storeRegistration } from '@server/modules/registrations';

import { day, PASSWORD, pngOf } from '../../support/server';

export const CALLER_NUMBER = '004512';

const person =
  (role = 'user', traits = {}) =>
  async ({ tenant }) =>
    (await tenant.person(role, traits)).id;

async function organiser({ tenant }) {
  const captain = await tenant.person('captain');
  await tenant.activity({}, captain);

  return captain.id;
}

async function registration({ tenant }) {
  const request = { email: 'ximena@example.test', name: 'Ximena', surname: 'Ríos' };

  return (await tenant.transact((tx) => storeRegistration(tx, request))).id;
}

const failedMail = ({ tenant, caller }) =>
  tenant.transact(async (tx) => {
    await queueMail(tx, 'invitation', [{ person_id: caller.id }]);

    return (
      await tx.db.updateTable('mails').set({ state: 'failed' }).returning('id').executeTakeFirst()
    ).id;
  });

const linkToken =
  (purpose) =>
  ({ tenant, caller }) =>
    tenant.transact(async (tx) => {
      const address = purpose === 'email' ? 'nuevo@example.test' : caller.email;
      if (purpose === 'email') await updatePerson(tx, caller.id, { pending_email: address });

      const url = await issueLink(tx, {
        personId: caller.id,
        purpose,
        address,
        destination: null,
        hours: 1,
      });

      return url.split('/').at(-1);
    });

export const ACCOUNT_RECORDS = {
  entityId: async ({ tenant }) => tenant.id,
  articulator_id: person('user-articulator'),
  'filter[articulator_id]': person('user-articulator'),
  successor_id: person('captain'),

  'admin/people id': person(),
  'admin/people ids': person(),
  'admin/people/{id}/reactivate id': person('user', { last_active_day: day(-1) }),
  'admin/people/{id}/hand-over id': organiser,
  'admin/registrations id': registration,
  'admin/registrations ids': registration,
  'admin/mail ids': failedMail,
};

export const ACCOUNT_VALUES = {
  'login email': ({ caller }) => caller.email,
  'login password': () => PASSWORD,
  'login employee_number': () => CALLER_NUMBER,
  'loginFamilyMember email': async ({ tenant, caller }) =>
    (await tenant.person('user', { employee_id: caller.id })).email,
  'authentication id': linkToken('sign-in'),

  'sendResetLinkEmail email': ({ caller }) => caller.email,
  'reset email': ({ caller }) => caller.email,
  'reset token': linkToken('password'),
  'confirmEmail token': linkToken('email'),

  employee: () => CALLER_NUMBER,
  'checkEmployeeNumber employee_number': () => CALLER_NUMBER,
  'sendMailRegister employee_number': () => '004513',
  'sendMailRegister id_type': () => 'DNI',
  'sendMailRegister id_number': () => '0123',

  // No other role has an organization.
  'admin/people role': () => 'initiative-manager',
  logo: () => pngOf(40, 20),
};

export const ACCOUNT_OPEN = [
  'GET captcha',
  'GET privacy-notice',
  'GET session',
  'GET tenant',
  'GET user',
  'POST authentication',
  'POST checkEmployeeNumberColaborator',
  'POST confirmEmail',
  'POST entity/{entity}/employee-numbers/validate',
  'POST login',
  'POST loginEmployee',
  'POST loginFamilyMember',
  'POST logout',
  'POST reset',
  'POST sendMailRegister',
  'POST sendResetLinkEmail',
];
