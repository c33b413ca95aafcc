import type { agreementsApi, Volunteering } from '@contract/api/agreements';
import { FILE_TYPES, type InputOf } from '@contract/endpoint';
import { AGREEMENT_LIMITS, uploadRefusal } from '@contract/rules/agreements';
import { cutTo } from '@contract/text';

import { fileTooLarge, refuseFile } from '../../files/incoming';
import { conflict } from '../../refusal';
import { audit } from '../audit';
import { storeFiles, type Storing } from '../files';
import { contractMoved } from './events';
import { generatedName, loadVolunteering, lockVolunteering, partiesOf } from './queries';

/** Some writers put a byte order mark or a blank line first. */
const PDF_START = /^(\xEF\xBB\xBF)?\s*%PDF-\d/;
const HEAD_BYTES = 1024;

/** Signing tools pad a file after its last marker. */
const TAIL_BYTES = 64 * 1024;

const EXTENSION = /\.pdf$/i;

/** It is only looked at from both ends, and never parsed: an encrypted or signed PDF passes untouched. */
function checkPdf(bytes: Buffer): void {
  if (bytes.length === 0) throw refuseFile({ code: 'file_empty' });
  if (!PDF_START.test(bytes.toString('latin1', 0, HEAD_BYTES)))
    throw refuseFile({ code: 'contract_not_pdf' });
  if (!bytes.subarray(-TAIL_BYTES).includes('%%EOF'))
    throw refuseFile({ code: 'contract_cut_short' });
}

/** The name as its owner knows it, without what could disguise it or pass for a path. */
function nameOf(file: Blob): string | undefined {
  const name = (file instanceof File ? file.name : '')
    .toWellFormed()
    .normalize()
    .replace(/[\p{Cc}\p{Cf}/\\]/gu, '')
    .trim();

  const stem = cutTo(AGREEMENT_LIMITS.fileName, name.replace(EXTENSION, ''));

  return stem ? stem + (EXTENSION.exec(name)?.[0] ?? '.pdf') : undefined;
}

function requireRoom(volunteering: Volunteering): void {
  const refusal = uploadRefusal(volunteering);
  if (refusal) throw conflict(refusal);

  const max = AGREEMENT_LIMITS.versions;
  if (volunteering.versions.filter(({ state }) => state !== 'generated').length >= max)
    throw conflict('too_many_versions', { max });
}

export async function uploadContract(
  call: Storing,
  { id, file, last_modified: lastModified }: InputOf<typeof agreementsApi.upload>,
): Promise<Volunteering> {
  const { actor } = call;

  requireRoom(await call.transact((tx) => loadVolunteering(tx, actor, id)));
  if (file.size > call.files.maxBytes) throw fileTooLarge(call.files.maxBytes);

  const content = { content: Buffer.from(await file.arrayBuffer()), type: FILE_TYPES.pdf };
  checkPdf(content.content);

  return storeFiles(call, [content], async (tx, keep) => {
    const volunteering = await lockVolunteering(tx, actor, id);
    requireRoom(volunteering);

    const contract = await tx.db
      .insertInto('contracts')
      .values({
        application_id: id,
        state: 'uploaded',
        file: await keep(content, {
          purpose: 'contract',
          isPublic: false,
          ownerId: volunteering.user_id,
        }),
        file_name: nameOf(file) ?? generatedName(tx, id),
        last_modified: lastModified ? new Date(lastModified) : tx.now,
        created_at: tx.now,
      })
      .returning('id')
      .executeTakeFirstOrThrow();

    await audit(tx, actor, [{ kind: 'contract.uploaded', subjectId: contract.id }]);
    await contractMoved.emit(tx, {
      id: contract.id,
      state: 'uploaded',
      ...partiesOf(volunteering, actor),
    });

    return loadVolunteering(tx, actor, id);
  });
}
