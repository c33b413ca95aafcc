import { SingleBar } from 'cli-progress';

import type { Progress, Summary } from '../backup/contents';

/** Where there is no terminal, as under cron, a line at this interval. */
const LINE_EVERY_MS = 10_000;

/** Shows on standard error how far some work has come. */
export async function withProgress<Result>(
  label: string,
  work: (progress: Progress) => Promise<Result>,
): Promise<Result> {
  const bar = new SingleBar({
    format: `${label} [{bar}] {percentage}% of {total} rows and files`,
    noTTYOutput: true,
    notTTYSchedule: LINE_EVERY_MS,
  });

  try {
    return await work((done, total) => (bar.isActive ? bar.update(done) : bar.start(total, done)));
  } finally {
    bar.stop();
  }
}

const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const describeBackup = ({ manifest: { tenants, rows, files }, missing }: Summary) =>
  `${counted(tenants.length, 'tenant')}, ${counted(rows, 'row')} and ${counted(files - missing.length, 'file')}`;

export const describeMissing = ({ missing }: Summary) =>
  `It lacks ${counted(missing.length, 'file')} that the storage did not have, such as ${missing[0]}`;
