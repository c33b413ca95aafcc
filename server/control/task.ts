import type { Shape } from '@contract/endpoint';

import type { Database } from '../db/database';
import type { Engine } from '../db/engine';
import type { Clock } from '../db/tx';
import type { FileStore } from '../files/store';

export interface TaskRun {
  engine: Engine;
  /** Migrates it first, which a backup must not do. */
  openDatabase(): Promise<Database>;
  openFiles(): Promise<FileStore>;
  clock: Clock;
  /** What the command was given to read, such as a file. */
  input: AsyncIterable<Buffer>;
  /** Fires when the command that asked is gone. */
  signal: AbortSignal;
}

export interface TaskResult {
  exitCode: number;
  /** For standard output. It is sent as it is made, so it may be of any size. */
  output: Iterable<string | Buffer> | AsyncIterable<string | Buffer>;
}

/**
 * The work of a command that needs the database. It runs in the command's own process, or in the
 * server's where that holds the embedded engine. It refuses by throwing a `StartError`.
 */
export interface Task<Options = unknown> {
  name: string;
  options: Shape<Options>;
  /** It may be the first thing that runs on a data folder. */
  makesDatabase?: boolean;
  run(context: TaskRun, options: Options): Promise<TaskResult>;
}
