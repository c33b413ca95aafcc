import { join } from 'node:path';

import type { Settings } from '../settings';
import { localFiles } from './local';
import type { FileStore } from './store';

/** The store that the settings name. The S3 client is large, so it loads only where it is used. */
export async function openFiles({ s3, dataDir, maxUploadMb }: Settings): Promise<FileStore> {
  return s3
    ? (await import('./s3')).openS3(s3, maxUploadMb)
    : localFiles(join(dataDir, 'files'), maxUploadMb);
}
