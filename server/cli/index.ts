import { Command } from 'commander';

import { VERSION } from '../version';
import { demoCommand } from './demo';
import { reportFailure } from './process';

new Command('tequio')
  .description('Tequio, a platform for corporate volunteering')
  .version(VERSION)
  .addCommand(demoCommand)
  .parseAsync()
  .catch(reportFailure);
