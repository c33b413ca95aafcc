import { buffer } from 'node:stream/consumers';

import { sql } from 'kysely';

import { type Actor, SYSTEM } from '../../../actor';
import type { Tx } from '../../../db/tx';
import { enqueue, type Job, type JobRun } from '../../../jobs/job';
import { found, type Reason, Refusal } from '../../../refusal';
import { storedName } from '../../files';
import { findPerson } from '../../people';
import { applyImport } from './apply';
import { examine } from './examine';
import { type Import, type ImportChanges, selectImport, updateImport } from './records';
import { advance, stage } from './staging';

const PROGRESS_EVERY_MS = 500;

/** Of the progress of a reading. The rest is staging. */
const READING_SHARE = 0.5;

const PATIENCE = { retries: 3, retryDelaySeconds: 2, isLong: true };

const nextRevision = sql<number>`revision + 1`;

/** Calls `report` now and then, however often it is told. */
function occasionally(report: (share: number) => Promise<unknown>) {
  let lastAt = performance.now();

  return async (share: number): Promise<void> => {
    if (performance.now() - lastAt < PROGRESS_EVERY_MS) return;

    lastAt = performance.now();
    await report(share);
  };
}

/** Why a job gives up. An error that may pass is thrown again while there are attempts left. */
function reasonToStop(error: unknown, { isLastAttempt }: JobRun): Reason {
  if (error instanceof Refusal && error.reason.code !== 'busy') return error.reason;
  if (!isLastAttempt) throw error;

  return { code: 'server_error' };
}

/** Takes over from any attempt that was cut short. */
async function beginReading(tx: Tx, id: number): Promise<Import | undefined> {
  const record = await tx.db
    .updateTable('imports')
    .set({ revision: nextRevision })
    .where('id', '=', id)
    .where('state', '=', 'reading')
    .returningAll()
    .executeTakeFirst();

  if (record) await tx.db.deleteFrom('import_rows').where('import_id', '=', id).execute();

  return record;
}

async function read({ transact, files }: JobRun, record: Import): Promise<void> {
  const note = (changes: ImportChanges) => transact((tx) => advance(tx, record, changes));
  const name = await transact(async ({ tenant }) => storedName(tenant.id, record.file ?? ''));

  const examined = await examine(transact, {
    kind: record.kind,
    choices: record.choices,
    bytes: await buffer(found(await files.read(name))),
    onLayout: (layout) => note({ layout: JSON.stringify(layout) }),
    onProgress: occasionally((share) => note({ progress: share * READING_SHARE })),
  });

  await stage(transact, record, examined, READING_SHARE);
}

export const readImports: Job = {
  name: 'read-import',
  ...PATIENCE,

  async run(context, id) {
    const record = await context.transact((tx) => beginReading(tx, id));
    if (!record) return;

    try {
      await read(context, record);
    } catch (error) {
      const failure = JSON.stringify(reasonToStop(error, context));

      await context.transact((tx) =>
        updateImport(tx, id, { state: 'refused', failure })
          .where('revision', '=', record.revision)
          .execute(),
      );
    }
  },
};

/** Ends any reading that is under way, and queues another. */
export async function readAgain(tx: Tx, id: number, changes: ImportChanges): Promise<void> {
  await updateImport(tx, id, {
    ...changes,
    state: 'reading',
    progress: 0,
    findings: null,
    counts: null,
  })
    .set({ revision: nextRevision })
    .execute();

  await enqueue(tx, readImports, [id]);
}

async function confirmerOf(tx: Tx, id: number): Promise<Actor> {
  const record = await selectImport(tx, id).executeTakeFirst();
  const person = record?.confirmer_id && (await findPerson(tx, { id: record.confirmer_id }));

  // They were an admin when they confirmed.
  return person ? { kind: 'person', id: person.id, role: 'admin' } : SYSTEM;
}

export const applyImports: Job = {
  name: 'apply-import',
  ...PATIENCE,

  async run(context, id) {
    const { transact } = context;
    let reporting: Promise<unknown> | undefined;

    // Never awaited in the transaction: on the embedded engine it gets its turn only after the commit.
    function report(progress: number): void {
      reporting ??= transact((tx) => updateImport(tx, id, { progress }).execute())
        .catch(() => undefined)
        .finally(() => (reporting = undefined));
    }

    try {
      await transact(async (tx) => applyImport(tx, await confirmerOf(tx, id), id, report));
    } catch (error) {
      const failure = JSON.stringify(reasonToStop(error, context));

      await transact(async (tx) => {
        // A connection can break just after its commit.
        if ((await selectImport(tx, id).executeTakeFirst())?.state === 'applying')
          await readAgain(tx, id, { failure });
      });
    } finally {
      await reporting;
    }
  },
};
