import { buffer } from 'node:stream/consumers';

import { type Attachment, FILE_TYPES } from '@contract/endpoint';

import { requirePerson } from '../../actor';
import { blobOf } from '../../documents/export';
import { parseId } from '../../http/headers';
import type { Range } from '../../http/range';
import type { Download } from '../../http/route';
import { found, notFound } from '../../refusal';
import { audit } from '../audit';
import { storedName, type Storing } from '../files';
import { findContract, loadVolunteering } from './queries';

export async function readContract({ tenant, files }: Storing, file: string): Promise<Blob> {
  const bytes = await buffer(found(await files.read(storedName(tenant.id, file))));

  return blobOf('pdf', bytes);
}

export async function seeContract(call: Storing, { id }: { id: number }): Promise<Attachment> {
  const { name, file } = await call.transact(async (tx) => {
    const signed = (await loadVolunteering(tx, call.actor, id)).file;
    if (!signed) throw notFound('no_signed_contract');

    await audit(tx, call.actor, [{ kind: 'contract.exported', subjectId: signed.id }]);

    return { name: signed.name, file: (await findContract(tx, signed.id)).file };
  });

  return { name, isNamedByUser: true, content: await readContract(call, file) };
}

/** Any version, for the reader in the page. */
export const contractFile: Download = {
  path: 'entity/{entity}/contracts/{id}',
  summary: 'One version of a signed contract, for those who may see its volunteering',
  types: [FILE_TYPES.pdf],

  async serve({ tenant, actor, files, transact }, params) {
    requirePerson(actor);

    const id = found(parseId(params.id ?? ''));

    const { name, file, bytes } = await transact(async (tx) => {
      const contract = await findContract(tx, id);
      const { versions } = await loadVolunteering(tx, actor, contract.application_id);

      return { ...contract, name: found(versions.find((version) => version.id === id)).name };
    });

    return {
      body: {
        size: bytes,
        read: (range?: Range) => files.read(storedName(tenant.id, file), range),
      },
      type: FILE_TYPES.pdf,
      name,
      isNamedByUser: true,
      isPublic: false,
    };
  },
};
