// `npm run dev`: the browser's code with hot reload on PORT, in front of a demo server on the next
// port that restarts whenever its own code changes.

import { spawn } from 'node:child_process';

import ReactRefreshPlugin from '@pmmmwh/react-refresh-webpack-plugin';
import webpack from 'webpack';
import DevServer from 'webpack-dev-server';

import { reportFailure, stopOnSignal } from '@server/cli/process';
import { checkPortIsFree } from '@server/http/listen';
import { readSettings } from '@server/settings';

import { clientConfig } from '../webpack.config';

async function main(): Promise<void> {
  const settings = readSettings(process.env);
  const { host, port } = settings;
  await checkPortIsFree(settings);

  const server = spawn(
    'tsx',
    ['watch', '--clear-screen=false', '--include', 'i18n', 'scripts/dev-server.ts'],
    {
      stdio: ['ignore', 'inherit', 'inherit'],
      shell: process.platform === 'win32',
      env: { LOG_LEVEL: 'warn', ...process.env, PORT: String(port + 1) },
    },
  );

  const config = clientConfig('development');
  config.plugins?.push(new ReactRefreshPlugin({ overlay: false }));

  const front = new DevServer(
    {
      host,
      port,
      hot: true,
      static: false,
      setupExitSignals: false,
      // Tenants are told apart by host name, so the proxy passes it on.
      allowedHosts: ['.localhost', host],
      client: { webSocketURL: 'auto://0.0.0.0:0/ws' },
      devMiddleware: { index: false },
      proxy: [
        { context: (path) => !path.startsWith('/assets/'), target: `http://${host}:${port + 1}` },
      ],
    },
    webpack(config),
  );

  stopOnSignal(async () => {
    server.kill();
    await front.stop();
  });

  await front.start();
}

main().catch(reportFailure);
