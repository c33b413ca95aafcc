import type { Task } from '../control/task';
import { backupTask } from './backup';
import { importTask } from './import-task';
import { initTask } from './init-task';
import { migrateTask } from './migrate';
import { rescueTask } from './rescue';

/** What a server on the embedded engine does on behalf of commands. */
export const TASKS: Task[] = [backupTask, importTask, initTask, migrateTask, rescueTask];
