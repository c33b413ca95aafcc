import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { profileApi } from '@contract/api/profile';
import { dump } from '@server/backup/dump';
import { saveBackup, tarIn } from '@server/backup/file';
import { load } from '@server/backup/load';
import { localFiles } from '@server/files/local';
import { storedName } from '@server/modules/files';

import { dataOf, pngOf } from '../../support/server';
import { openTestEngine } from '../../support/server/engine';

export const quietly = () => undefined;

/** Backing an app up and restoring it. Targets close after each test, and files go at the end. */
export function useBackups(app) {
  const folder = mkdtempSync(join(tmpdir(), 'tequio-backup-'));
  const engines = [];
  let made = 0;

  const newPath = () => join(folder, String((made += 1)));

  afterEach(() => Promise.all(engines.splice(0).map((engine) => engine.close())));
  afterAll(() => rmSync(folder, { recursive: true }));

  async function emptyTarget() {
    const filesDir = newPath();
    const engine = await openTestEngine();
    engines.push(engine);

    return { engine, filesDir, files: localFiles(filesDir) };
  }

  const tarOf = ({ engine = app.engine, files = app.seeding.files } = {}) =>
    dump({ engine, files, storedName, now: new Date() });

  async function backUp(source?) {
    const path = newPath();

    return { path, ...(await saveBackup(path, tarOf(source), quietly)) };
  }

  const restore = ({ path, manifest }, target) =>
    load({ ...target, manifest, tar: tarIn(path), progress: quietly });

  async function memberWithPhoto() {
    const tenant = await app.tenant();
    const member = await tenant.member();

    await dataOf(
      member.call(profileApi.saveTalent, {
        title: 'NULL \\ "null" {,} 🌳',
        image: await pngOf(300, 300),
      }),
    );

    return { tenant, member };
  }

  return { folder, newPath, emptyTarget, tarOf, backUp, restore, memberWithPhoto };
}
