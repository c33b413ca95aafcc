import { requirePerson, scopeFor } from '../../actor';
import type { Download } from '../../http/route';
import { found, notFound } from '../../refusal';
import { storedName } from './names';

const GENERATED_NAME = /^[\da-f-]{36}\.[a-z]+$/;

export const fileDownload: Download = {
  path: 'entity/{entity}/files/{name}',
  summary: 'An uploaded file. A private one is for its owner and the admins',
  types: ['*/*'],

  async serve({ tenant, actor, files, transact }, { name = '' }) {
    if (!GENERATED_NAME.test(name)) throw notFound('not_found');

    const file = found(
      await transact(({ db }) =>
        db
          .selectFrom('files')
          .select(['owner_id', 'type', 'purpose', 'is_public'])
          .where('name', '=', name)
          // The classroom serves these, by its own rules.
          .where('purpose', '!=', 'lesson')
          .where('is_discarded', '=', false)
          .executeTakeFirst(),
      ),
    );

    const mayRead =
      file.is_public ||
      requirePerson(actor).id === file.owner_id ||
      scopeFor(tenant, actor, 'profile.read') === 'tenant' ||
      (file.purpose === 'post' && scopeFor(tenant, actor, 'community.moderate') !== null);
    if (!mayRead) throw notFound('not_found');

    return {
      body: found(await files.read(storedName(tenant.id, name))),
      type: file.type,
      isPublic: file.is_public,
    };
  },
};
