import { buffer } from 'node:stream/consumers';

import type { certificatesApi } from '@contract/api/certificates';
import type { Attachment, InputOf } from '@contract/endpoint';
import { problem } from '@contract/problems';
import { missingHolderFields } from '@contract/rules/certificates';
import { CODE_LENGTH } from '@contract/rules/codes';
import { hasFlag, localeFor } from '@contract/tenant';
import { fullName } from '@contract/text';

import { requireRecord } from '../../db/records';
import type { Tx } from '../../db/tx';
import { fileOf } from '../../documents/export';
import { loadBrand } from '../../documents/pdf';
import type { Call } from '../../http/route';
import { conflict, Refusal } from '../../refusal';
import { wordsFor } from '../../words';
import { audit } from '../audit';
import { storedName } from '../files';
import { type Award, drawCertificate } from './pdf';
import { selectCertificates, shownHours } from './queries';
import { findSignatory } from './signatory';

const SAMPLE = {
  minutes: 12 * 60,
  id: { type: 'PASAPORTE', number: 'X0000000' },
  code: '0'.repeat(CODE_LENGTH),
} as const;

async function loadAward(
  tx: Tx,
  { userId, activityId }: InputOf<typeof certificatesApi.download>,
): Promise<Award> {
  const { tenant } = tx;

  await requireRecord(tx, 'activities', activityId);

  const row = await selectCertificates(tx)
    .select(['people.id_type', 'people.id_number', 'people.locale'])
    .where('applications.person_id', '=', userId)
    .where('applications.activity_id', '=', activityId)
    .where('is_latest', '=', true)
    .executeTakeFirst();

  if (!row) throw conflict('certificate_not_earned');
  if (row.state !== 'valid') throw conflict('certificate_revoked');

  const missing = missingHolderFields(tenant, row).map((field) => [field, problem('required')]);
  if (missing.length > 0)
    throw new Refusal(422, { code: 'certificate_data_missing' }, Object.fromEntries(missing));

  return {
    locale: localeFor(tenant, row.locale),
    name: fullName(row),
    id: row.id_type && { type: row.id_type, number: row.id_number },
    title: row.title,
    isForCourse: row.is_for_course,
    day: row.day,
    hours: shownHours(tx, row.minutes),
    code: row.code,
  };
}

/** Reads in one transaction, and draws after the commit. */
async function certificateFile(
  { tenant, files, transact }: Call,
  load: (tx: Tx) => Promise<Award>,
): Promise<Attachment> {
  const { award, brand, signatory } = await transact(async (tx) => ({
    award: await load(tx),
    brand: await loadBrand(tx),
    signatory: await findSignatory(tx),
  }));

  const signature = signatory?.signature
    ? await files.read(storedName(tenant.id, signatory.signature))
    : undefined;

  const bytes = await drawCertificate(
    { ...award, id: hasFlag(tenant, 'certificate_needs_id') ? award.id : null },
    {
      brand,
      site: tenant.public_url,
      signatory: signatory && { ...signatory, signature: signature && (await buffer(signature)) },
    },
  );

  return fileOf('Certificate', 'pdf', bytes);
}

export const downloadCertificate = (call: Call, input: InputOf<typeof certificatesApi.download>) =>
  certificateFile(call, async (tx) => {
    await audit(tx, call.actor, [
      {
        kind: 'certificate.exported',
        subjectId: input.userId,
        details: { activityId: input.activityId },
      },
    ]);

    return loadAward(tx, input);
  });

export function previewCertificate(call: Call): Promise<Attachment> {
  const t = wordsFor(call.locale, 'certificates');

  return certificateFile(call, async (tx) => ({
    ...SAMPLE,
    locale: call.locale,
    name: t('pdf.sampleName'),
    title: t('pdf.sampleTitle'),
    isForCourse: false,
    day: tx.today,
    hours: shownHours(tx, SAMPLE.minutes),
  }));
}
