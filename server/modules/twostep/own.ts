import { twoStepApi, type TwoStepSetUp } from '@contract/api/twostep';
import { problem } from '@contract/problems';

import { requirePerson } from '../../actor';
import type { Tx } from '../../db/tx';
import { type Call, handle, handleInSteps, implement } from '../../http/route';
import { conflict, invalid } from '../../refusal';
import { changedCount } from '../../replies';
import { findActivePerson } from '../people';
import {
  checkPassword,
  endSessionsOf,
  freshSignInMethod,
  requirePendingSignIn,
  signIn,
  stepOwedBy,
} from '../session';
import { throttle } from '../throttle';
import {
  confirmSecret,
  countGuess,
  issueRecoveryCodes,
  issueSecret,
  removeAuthenticator,
  spendCode,
} from './codes';
import { isRequiredOf } from './policy';
import { warnOwner } from './warn';

async function withQr(setUp: Omit<TwoStepSetUp, 'qr'>) {
  const { default: QRCode } = await import('qrcode');

  return { data: { ...setUp, qr: await QRCode.toDataURL(setUp.uri, { scale: 6 }) } };
}

/** Or whoever found a browser unattended could lock its owner out. */
async function requireOwner(call: Call, id: number, password: string | undefined): Promise<void> {
  if (password) {
    const account = await call.transact((tx) => findActivePerson(tx, { id }));

    if (!(await checkPassword(call, account, password)))
      throw invalid({ password: problem('password_wrong') });
  } else if (!(await call.transact((tx) => freshSignInMethod(tx, call.cookie.token)))) {
    throw invalid({ password: { code: 'password_or_sign_in' } });
  }
}

/** Counts the caller's try at a code first, since a refusal undoes all that `work` did. */
async function guessing<Result>(call: Call, work: (tx: Tx, personId: number) => Promise<Result>) {
  const { id } = requirePerson(call.actor);
  await countGuess(call, id);

  return call.transact((tx) => work(tx, id));
}

/** The other sessions end, so that each one left has been through the second step. */
async function turnOn(tx: Tx, personId: number, code: string, keptSession?: string) {
  const codes = await confirmSecret(tx, personId, code);
  await endSessionsOf(tx, [personId], keptSession);
  await warnOwner(tx, personId, 'twoStepOn');

  return codes;
}

export const ownRoutes = implement<typeof twoStepApi>({
  show: handle(twoStepApi.show, async (tx, actor) => {
    const person = requirePerson(actor);

    const codes = await tx.db
      .selectFrom('recovery_codes')
      .select('person_id')
      .where('person_id', '=', person.id)
      .execute();

    return {
      data: {
        is_on: (await stepOwedBy(tx, person.id)) === 'code',
        is_required: await isRequiredOf(tx, person),
        codes_left: codes.length,
      },
    };
  }),

  start: handleInSteps(twoStepApi.start, async (call, { password }) => {
    const { id } = requirePerson(call.actor);
    await requireOwner(call, id, password);

    return withQr(await call.transact((tx) => issueSecret(tx, id)));
  }),

  confirm: handleInSteps(twoStepApi.confirm, (call, { code }) =>
    guessing(call, async (tx, id) => ({
      data: { recovery_codes: await turnOn(tx, id, code, call.cookie.token) },
    })),
  ),

  renewCodes: handleInSteps(twoStepApi.renewCodes, (call, { code }) =>
    guessing(call, async (tx, id) => {
      await spendCode(tx, id, code);
      await warnOwner(tx, id, 'twoStepCodes');

      return { data: { recovery_codes: await issueRecoveryCodes(tx, id) } };
    }),
  ),

  turnOff: handleInSteps(twoStepApi.turnOff, (call, { code }) =>
    guessing(call, async (tx, id) => {
      if (await isRequiredOf(tx, requirePerson(call.actor))) throw conflict('two_step_required');

      await spendCode(tx, id, code);
      await removeAuthenticator(tx, id);
      await warnOwner(tx, id, 'twoStepOff');

      return changedCount(1);
    }),
  ),

  startAtSignIn: handleInSteps(twoStepApi.startAtSignIn, async (call, { ticket }) => {
    await throttle(call, 'addressSignIn');

    const setUp = await call.transact(async (tx) =>
      issueSecret(tx, (await requirePendingSignIn(tx, ticket)).personId),
    );

    return withQr(setUp);
  }),

  pass: handleInSteps(twoStepApi.pass, async (call, { ticket, code }) => {
    await throttle(call, 'addressSignIn');

    const { personId, method } = await call.transact((tx) => requirePendingSignIn(tx, ticket));
    await countGuess(call, personId);

    let recoveryCodes: string[] = [];

    async function check(tx: Tx) {
      if ((await stepOwedBy(tx, personId)) === 'code') await spendCode(tx, personId, code);
      else recoveryCodes = await turnOn(tx, personId, code);
    }

    const { data } = await signIn(call, personId, method, { secondStep: { ticket, check } });

    return { data, recovery_codes: recoveryCodes };
  }),
});
