import type { ImportCounts, ImportFindings } from '@contract/api/admin/imports';
import { IMPORT_KEEPING } from '@contract/rules/imports';

import type { Actor } from '../../../actor';
import { takeTurn } from '../../../db/locks';
import type { Tx } from '../../../db/tx';
import { conflict } from '../../../refusal';
import { discardFiles } from '../../files';
import { countsOf, fingerprintOf, type Writing } from '../plans/plan';
import { PLANNERS } from './examine';
import { hoursFromNow, selectImport, updateImport } from './records';
import { loadLines } from './staging';

export interface Consent {
  skip_errors?: boolean;
  deactivate_missing?: boolean;
}

/** Refuses to apply a file with faults, unless that is what was asked for and it is safe. */
export function requireConsent(counts: ImportCounts, findings: ImportFindings, consent: Consent) {
  if (counts.faulty > 0 && !consent.skip_errors) throw conflict('import_has_faults');

  if (consent.deactivate_missing && counts.missing > 0 && findings.nameless_row !== null)
    throw conflict('missing_unsure', { row: findings.nameless_row });
}

/**
 * Does all that a confirmed import showed, in this one transaction. It plans afresh, and refuses if
 * the programme has changed so that the plan is another. Running it again does nothing.
 */
export async function applyImport(
  tx: Tx,
  actor: Actor,
  id: number,
  onProgress: Writing['onProgress'],
): Promise<void> {
  // A tenant's imports take turns. The import's own row stays free, for its progress to be written.
  await takeTurn(tx, 'imports');

  const record = await selectImport(tx, id).where('state', '=', 'applying').executeTakeFirst();
  if (!record) return;

  const plan = await PLANNERS[record.kind]((work) => work(tx), await loadLines(tx, id));
  if (fingerprintOf(plan) !== record.fingerprint) throw conflict('import_outdated');

  await plan.write({ tx, actor, deactivatesMissing: record.deactivates_missing, onProgress });

  await tx.db
    .deleteFrom('import_rows')
    .where('import_id', '=', id)
    .where('outcome', '!=', 'faulty')
    .execute();

  await updateImport(tx, id, {
    state: 'done',
    file: null,
    layout: null,
    expires_at: countsOf(plan).faulty > 0 ? hoursFromNow(tx, IMPORT_KEEPING.faultyDays * 24) : null,
  }).execute();
  await discardFiles(tx, [record.file]);
}
