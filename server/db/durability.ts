import fs from 'node:fs';

import { type Extension, PGlite, type PGliteOptions } from '@electric-sql/pglite';

interface NodeFileSystem {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

function addFsync({ NODEFS }: NodeFileSystem): void {
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    // A folder's stream has no descriptor behind it.
    if (nfd !== undefined) fs.fsyncSync(nfd);

    return 0;
  };
}

const fsync: Extension = {
  name: 'fsync',
  setup: async (_, options) => ({
    emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), addFsync] },
  }),
};

/**
 * PGlite starts with `-F` and its file system has no fsync, so a power cut could lose commits that
 * were acknowledged. This reaches into its internals; a test counts the syncs.
 */
export const DURABLE: PGliteOptions = {
  startParams: [
    ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
    ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
  ],
  extensions: { fsync },
};
