import type { Volunteering } from '@contract/api/agreements';
import { type Attachment, FILE_TYPES } from '@contract/endpoint';
import { AGREEMENT_LIMITS, signingRefusal } from '@contract/rules/agreements';
import type { Particulars } from '@contract/rules/contract-template';

import type { Tx } from '../../db/tx';
import { fileOf } from '../../documents/export';
import { loadBrand } from '../../documents/pdf';
import { conflict } from '../../refusal';
import { wordsFor } from '../../words';
import { audit } from '../audit';
import { discardFiles, storeFiles, type Storing } from '../files';
import { readContract } from './files';
import { fingerprintOf, particularsOf, sampleParticulars } from './particulars';
import { type Draft, drawContract } from './pdf';
import { generatedName, loadVolunteering, lockVolunteering } from './queries';
import { loadTemplate } from './template';

async function draftOf(tx: Tx, particulars: Particulars): Promise<Draft> {
  return {
    template: await loadTemplate(tx),
    brand: await loadBrand(tx),
    locale: tx.tenant.language,
    particulars,
  };
}

/**
 * The file of the generated contract that still stands. It stands while its particulars are the same,
 * and whatever they are once a signed copy is under review or approved.
 */
async function findStanding(tx: Tx, volunteering: Volunteering, fingerprint: string) {
  const generated = await tx.db
    .selectFrom('contracts')
    .select(['file', 'fingerprint'])
    .where('application_id', '=', volunteering.id)
    .where('state', '=', 'generated')
    .orderBy('id', 'desc')
    .execute();

  const [latest] = generated;
  const isSigned = ['uploaded', 'approved'].includes(volunteering.upload_status);
  if (latest && (isSigned || latest.fingerprint === fingerprint)) return latest.file;

  const refusal = signingRefusal(volunteering);
  if (refusal) throw conflict(refusal);

  const max = AGREEMENT_LIMITS.versions;
  if (generated.length >= max) throw conflict('too_many_versions', { max });

  return undefined;
}

async function drawAndKeep(call: Storing, id: number, draft: Draft): Promise<string> {
  const fingerprint = fingerprintOf(draft.particulars);
  const content = { content: await drawContract(draft), type: FILE_TYPES.pdf };

  return storeFiles(call, [content], async (tx, keep) => {
    const volunteering = await lockVolunteering(tx, call.actor, id);
    const file = await keep(content, {
      purpose: 'contract',
      isPublic: false,
      ownerId: volunteering.user_id,
    });

    // Both sides may have asked at once, and must get the same document.
    const standing = await findStanding(tx, volunteering, fingerprint);

    if (standing) {
      await discardFiles(tx, [file]);

      return standing;
    }

    await tx.db
      .insertInto('contracts')
      .values({
        application_id: id,
        state: 'generated',
        file,
        fingerprint,
        last_modified: tx.now,
        created_at: tx.now,
      })
      .execute();

    return file;
  });
}

/** A contract is drawn once and stored, so that no later change to the template can reach it. */
export async function generateContract(call: Storing, { id }: { id: number }): Promise<Attachment> {
  const { name, standing, draft } = await call.transact(async (tx) => {
    const volunteering = await loadVolunteering(tx, call.actor, id);
    const particulars = await particularsOf(tx, volunteering);

    await audit(tx, call.actor, [
      { kind: 'application.exported', subjectId: id, details: { fields: ['contract'] } },
    ]);

    return {
      name: generatedName(tx, id),
      standing: await findStanding(tx, volunteering, fingerprintOf(particulars)),
      draft: await draftOf(tx, particulars),
    };
  });

  const file = standing ?? (await drawAndKeep(call, id, draft));

  return { name, content: await readContract(call, file) };
}

export async function previewContract({ transact }: Storing): Promise<Attachment> {
  const draft = await transact((tx) => draftOf(tx, sampleParticulars(tx)));

  const name = wordsFor(draft.locale, 'contracts')('template.sampleName');

  return fileOf(name, 'pdf', await drawContract(draft));
}
