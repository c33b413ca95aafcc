// `npm run bench -- [scenario…] [--json]` measures the production build, and fails on a missed target.
// It runs in a scratch schema of DATABASE_URL, or else on the embedded engine.

import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';

import { reportFailure } from '@server/cli/process';
import { StartError } from '@server/start-error';

import { activityList } from './activity-list';
import { backup } from './backup';
import { chatFanOut } from './chat-fan-out';
import { checkinList } from './checkin-list';
import { crowd, halfCrowd, largeCrowd } from './crowd';
import { demoStart } from './demo-start';
import { describeFigure, type Figure, missesTarget } from './figures';
import { firstPaint } from './first-paint';
import { pages } from './pages';
import { reports } from './reports';
import { rosterImport } from './roster-import';
import { seatRace } from './seat-race';
import { signInBurst } from './sign-in-burst';
import { type Stage, withStage } from './stage';
import { talentSearch } from './talent-search';
import { taps } from './taps';
import { videoUpload } from './video-upload';

const SCENARIOS = new Map<string, (stage: Stage) => Promise<Figure[]>>([
  ['activity-list', activityList],
  ['pages', pages],
  ['crowd', crowd],
  ['half-crowd', halfCrowd],
  ['large-crowd', largeCrowd],
  ['seat-race', seatRace],
  ['first-paint', firstPaint],
  ['taps', taps],
  ['checkin-list', checkinList],
  ['backup', backup],
  ['demo-start', demoStart],
  ['sign-in-burst', signInBurst],
  ['chat-fan-out', chatFanOut],
  ['reports', reports],
  ['roster-import', rosterImport],
  ['talent-search', talentSearch],
  ['video-upload', videoUpload],
]);

function scenarioNamed(name: string) {
  const run = SCENARIOS.get(name);
  if (!run)
    throw new StartError(
      `There is no scenario "${name}": choose from ${[...SCENARIOS.keys()].join(', ')}.`,
    );

  return { name, run };
}

async function bench(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { json: { type: 'boolean' } },
  });
  const chosen = (positionals.length > 0 ? positionals : [...SCENARIOS.keys()]).map(scenarioNamed);

  const databaseUrl = process.env.DATABASE_URL || undefined;
  const engine = databaseUrl ? 'PostgreSQL' : 'the embedded engine';
  const machine = `${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}, Node ${process.version}`;
  const scenarios: Record<string, Figure[]> = {};

  if (!values.json) console.log(`On ${engine}; ${machine}`);

  for (const { name, run } of chosen) {
    const figures = await withStage(databaseUrl, run);
    scenarios[name] = figures;

    const lines = figures.length > 0 ? figures.map(describeFigure) : ['  It needs DATABASE_URL.'];

    if (!values.json) console.log(['', name, ...lines].join('\n'));
    if (figures.some(missesTarget)) process.exitCode = 1;
  }

  if (values.json) console.log(JSON.stringify({ engine, machine, scenarios }, null, 2));
}

bench().catch(reportFailure);
