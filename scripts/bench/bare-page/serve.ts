import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompressSync, constants } from 'node:zlib';

import webpack, { type Configuration, type Stats } from 'webpack';

import { packagePath } from '@server/paths';

import type { Stage } from '../stage';

const PAGE = `<!doctype html><html lang="es"><meta name="viewport" content="width=device-width">
<title>Bare</title><link rel="icon" href="data:,"><script defer src="/main.js"></script><body></body></html>`;

/** Builds the bare page as webpack does by default, and serves it compressed like the product's own files. */
export async function serveBarePage(stage: Stage): Promise<string> {
  const folder = stage.folder();

  const stats = await promisify<Configuration, Stats | undefined>(webpack)({
    mode: 'production',
    context: packagePath(),
    entry: join(__dirname, 'main.tsx'),
    output: { path: folder },
    module: { rules: [{ test: /\.tsx$/, loader: 'babel-loader' }] },
    performance: false,
  });
  if (stats?.hasErrors()) throw new Error(stats.toString('errors-only'));

  const script = brotliCompressSync(readFileSync(join(folder, 'main.js')), {
    params: { [constants.BROTLI_PARAM_QUALITY]: constants.BROTLI_MAX_QUALITY },
  });

  const server = createServer(({ url }, reply) =>
    url === '/main.js'
      ? reply
          .writeHead(200, { 'content-type': 'text/javascript', 'content-encoding': 'br' })
          .end(script)
      : reply.writeHead(200, { 'content-type': 'text/html' }).end(PAGE),
  );

  await once(server.listen(0, '127.0.0.1'), 'listening');
  stage.atEnd(() => server.close());

  return `http://127.0.0.1:${Object(server.address()).port}`;
}
