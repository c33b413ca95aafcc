import { setFlagsFromString } from 'node:v8';

import { isDiskFull, Outage } from '../outage';
import { StartError } from '../start-error';

/** A job that is cut short runs again, so nothing is lost by not waiting longer. */
const STOP_SECONDS = 25;

export const SETTINGS_HELP = `
Settings, read from the environment:
  PORT           port to listen on (3000)
  HOST           address to listen on (127.0.0.1)
  DATA_DIR       folder of files and the embedded database (./data)
  DATABASE_URL   use this PostgreSQL 15+ instead of the embedded database
  S3_ENDPOINT, S3_REGION, S3_BUCKET, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY
                 keep files in this bucket instead of DATA_DIR/files
  SMTP_URL       send mail through this server instead of writing it to DATA_DIR/mail
  MAIL_FROM      the sender's address (no-reply at the tenant's host)
  TRUST_PROXY    addresses or ranges of the proxies in front, with commas between
  SSO_ISSUERS    the OpenID Connect issuers that tenants may use, with commas between
  METRICS_TOKEN  serve /metrics to whoever sends this bearer token
  DRAIN_SECONDS  how long to go on serving, not ready, when asked to stop (0)
  PHOTON_URL     suggest addresses from this Photon-compatible service
  MAX_UPLOAD_MB  the largest video that a lesson takes (500)
  LOG_LEVEL      debug, info, warn, error or silent (info)`;

export function reportFailure(error: unknown): never {
  if (error instanceof StartError || error instanceof Outage) console.error(error.message);
  else
    console.error(isDiskFull(error) ? 'The disk is full: make room, and run this again.' : error);

  process.exit(1);
}

/** Lets requests and jobs finish and the database close when the process is asked to end. */
export function stopOnSignal(
  stop: () => Promise<void>,
  { drainSeconds } = { drainSeconds: 0 },
): void {
  let stopping: Promise<void> | undefined;

  function end(): Promise<void> {
    const late = new StartError(`Stopped with work unfinished after ${STOP_SECONDS} s.`);
    setTimeout(() => reportFailure(late), (drainSeconds + STOP_SECONDS) * 1000);

    return stop().then(() => process.exit(0), reportFailure);
  }

  // A terminal and npm each pass the same Ctrl-C on.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (stopping ??= end()));
}

/**
 * On a large machine V8 lets garbage grow to four times what is in use before it collects. A long
 * import holds 100 MB, and would take the process past 500. This makes it twice.
 */
export function collectGarbageSooner(): void {
  setFlagsFromString('--heap-growing-percent=100');
}
