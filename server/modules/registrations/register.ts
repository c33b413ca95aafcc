import type { Registration } from '@contract/api/registrations';
import { problem } from '@contract/problems';
import { kindOf, registrationProblems } from '@contract/rules/registrations';
import { hasFlag } from '@contract/tenant';
import { fold, fullName } from '@contract/text';

import type { Tx } from '../../db/tx';
import { forbidden, invalid, refuseProblems } from '../../refusal';
import { queueMail } from '../mail';
import { findActivePerson, findPerson } from '../people';
import { keepAnswers, loadQuestions } from '../questions';
import { spend } from '../throttle';
import { admit } from './approve';

/** Why a number cannot be used, if it cannot. Any number of relatives may name one employee. */
export async function numberRefusal(tx: Tx, number: string, isRelative: boolean) {
  const holder = await findActivePerson(tx, { employee_number: number });

  if (!holder) return 'employee_number_unknown';

  return !isRelative && holder.password_hash !== null ? 'employee_number_taken' : null;
}

/** Stores a request for review, and returns it. There is none where that email is already waiting. */
export async function storeRegistration(tx: Tx, input: Registration) {
  const kind = kindOf(input);
  const answers = keepAnswers(
    'customFields',
    await loadQuestions(tx, 'custom'),
    input.customFields ?? [],
  );

  return tx.db
    .insertInto('registrations')
    .values({
      email: input.email,
      name: input.name,
      surname: input.surname,
      search_text: fold(
        [fullName(input), input.email, input.bussiness_name, input.employee_number].join(' '),
      ),
      phone: input.phone ?? '',
      kind,
      business_name: input.bussiness_name ?? '',
      employee_number: (kind !== 'representative' && input.employee_number) || null,
      id_type: input.id_type ?? null,
      id_number: input.id_number ?? '',
      answers: JSON.stringify(answers),
      locale: tx.locale,
      state: 'pending',
      created_at: tx.now,
    })
    .onConflict((clash) => clash.doNothing())
    .returningAll()
    .executeTakeFirst();
}

export async function register(
  tx: Tx,
  input: Registration,
): Promise<{ exist: boolean; reviewed: boolean }> {
  const kind = kindOf(input);
  const conceals = hasFlag(tx.tenant, 'conceal_accounts');
  const isAutomatic = hasFlag(tx.tenant, 'auto_confirm') && kind !== 'representative';

  if (kind === 'representative' && !hasFlag(tx.tenant, 'organization_login'))
    throw forbidden('feature_off');
  refuseProblems(registrationProblems(tx.tenant, input));

  if (input.employee_number && kind !== 'representative' && !conceals) {
    const refusal = await numberRefusal(tx, input.employee_number, kind === 'family');
    if (refusal) throw invalid({ employee_number: problem(refusal) });
  }

  // Stored first, so that a faulty answer is refused alike whether or not the email is known.
  const stored = await storeRegistration(tx, input);
  const holder = await findPerson(tx, { email: input.email });
  const hasAccount = holder !== undefined && (holder.password_hash !== null || !holder.isActive);
  const mayMail = (await spend(tx, 'mail', input.email)) === 0;

  if (!stored || hasAccount) {
    if (stored) await tx.db.deleteFrom('registrations').where('id', '=', stored.id).execute();
    if (conceals && mayMail && hasAccount && holder.isActive)
      await queueMail(tx, 'accountExists', [{ person_id: holder.id }]);

    return { exist: !conceals, reviewed: !isAutomatic };
  }

  // Someone already listed is only sent their link: a stranger's typing must not rewrite them.
  if (isAutomatic && holder) {
    await tx.db.deleteFrom('registrations').where('id', '=', stored.id).execute();
    if (mayMail) await queueMail(tx, 'welcome', [{ person_id: holder.id }]);

    return { exist: false, reviewed: false };
  }

  // Whoever types a colleague's number must not get that colleague's place without a review.
  if (isAutomatic && stored.employee_number === null) {
    await admit(tx, stored);

    return { exist: false, reviewed: false };
  }

  if (mayMail) await queueMail(tx, 'registrationReceived', [{ registration_id: stored.id }]);

  return { exist: false, reviewed: !(conceals && isAutomatic) };
}
