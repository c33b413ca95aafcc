import { Command } from 'commander';

import { VERSION } from '../version';
import { backupCommand } from './backup';
import { demoCommand } from './demo';
import { hoursCommand, rosterCommand } from './import';
import { initCommand } from './init';
import { migrateCommand } from './migrate';
import { collectGarbageSooner, reportFailure } from './process';
import { rescueCommand } from './rescue';
import { restoreCommand } from './restore';
import { serveCommand } from './serve';

collectGarbageSooner();

new Command('tequio')
  .description('Tequio, a platform for corporate volunteering')
  .version(VERSION)
  .addCommand(demoCommand)
  .addCommand(initCommand)
  .addCommand(serveCommand)
  .addCommand(migrateCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand)
  .addCommand(rescueCommand)
  .addCommand(rosterCommand)
  .addCommand(hoursCommand)
  .parseAsync()
  .catch(reportFailure);
