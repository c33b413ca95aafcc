import {
  markOf,
  PLACEHOLDERS,
  type Template,
  unknownPlaceholders,
} from '@contract/rules/contract-template';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { type Reasons, refuseProblems } from '../../refusal';
import { wordsFor } from '../../words';
import { audit } from '../audit';

const MAX_NAMED_MISTAKES = 5;

/** The wording files mark their values as templates do, so each placeholder is replaced by itself. */
const AS_THEY_ARE = Object.fromEntries(PLACEHOLDERS.map((name) => [name, markOf(name)]));

export async function loadTemplate({ db, tenant }: Tx) {
  const own = await db
    .selectFrom('contract_templates')
    .select(['title', 'body'])
    .executeTakeFirst();
  if (own) return { ...own, is_default: false };

  const t = wordsFor(tenant.language, 'contracts');

  return {
    title: t('standard.title'),
    body: t('standard.body', { replace: AS_THEY_ARE }),
    is_default: true,
  };
}

export async function saveTemplate(tx: Tx, actor: Actor, template: Template): Promise<void> {
  const reasons: Reasons = {};

  for (const field of ['title', 'body'] as const) {
    const marks = unknownPlaceholders(template[field]).slice(0, MAX_NAMED_MISTAKES).join(', ');

    if (marks) reasons[field] = { code: 'unknown_placeholder', values: { marks } };
  }

  refuseProblems(reasons);

  await tx.db
    .insertInto('contract_templates')
    .values(template)
    .onConflict((clash) => clash.constraint('contract_templates_pkey').doUpdateSet(template))
    .execute();
  await audit(tx, actor, [{ kind: 'template.updated', subjectId: tx.tenant.id }]);
}

export async function resetTemplate(tx: Tx, actor: Actor): Promise<number> {
  const { numDeletedRows } = await tx.db.deleteFrom('contract_templates').executeTakeFirstOrThrow();
  await audit(tx, actor, [{ kind: 'template.deleted', subjectId: tx.tenant.id }]);

  return Number(numDeletedRows);
}
