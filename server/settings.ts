import { isIP } from 'node:net';
import { resolve } from 'node:path';

import { MEGABYTE } from '@contract/bytes';
import { email } from '@contract/fields';
import { UPLOAD_BYTES } from '@contract/rules/guides';

import { StartError } from './start-error';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

export const DEFAULT_UPLOAD_MB = 500;

const HIGHEST_UPLOAD_MB = UPLOAD_BYTES.video / MEGABYTE;
const LONGEST_DRAIN_SECONDS = 60;
const SHORTEST_TOKEN = 16;
const LOOPBACK_HOSTS = ['localhost', '127.0.0.1', '[::1]'];

type Env = NodeJS.ProcessEnv;

export interface S3Settings {
  endpoint: string;
  region: string;
  bucket: string;
  accessKeyId: string;
  secretAccessKey: string;
}

export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl: string | undefined;
  s3: S3Settings | undefined;
  smtpUrl: string | undefined;
  mailFrom: string | undefined;
  photonUrl: string | undefined;
  ssoIssuers: string[];
  trustedProxies: string[];
  metricsToken: string | undefined;
  drainSeconds: number;
  maxUploadMb: number;
  logLevel: string;
}

function readUrl(env: Env, name: string, schemes: string[], example: string): string | undefined {
  const url = env[name] || undefined;

  if (url && !(URL.canParse(url) && schemes.some((scheme) => url.startsWith(`${scheme}://`)))) {
    throw new StartError(`Set ${name} in the form ${example}, or unset it.`);
  }

  return url;
}

function readNumber(env: Env, name: string, usual: number, [min, max]: [number, number]): number {
  const value = env[name] || String(usual);

  if (!/^\d+$/.test(value) || Number(value) < min || Number(value) > max)
    throw new StartError(`Set ${name} to a number from ${min} to ${max}: it is "${value}".`);

  return Number(value);
}

function readList(env: Env, name: string, isSound: (item: string) => boolean, form: string) {
  const items = (env[name] ?? '').split(',').flatMap((item) => item.trim() || []);
  const faulty = items.find((item) => !isSound(item));

  if (faulty)
    throw new StartError(`Set ${name} to ${form}, with commas between: it holds "${faulty}".`);

  return items;
}

function isAddressRange(item: string): boolean {
  const [, address = '', bits] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(item) ?? [];
  const version = isIP(address);

  return version !== 0 && Number(bits ?? 0) <= (version === 4 ? 32 : 128);
}

function isIssuer(item: string): boolean {
  const url = URL.parse(item);
  if (!url || url.search || url.hash || url.username) return false;

  return (
    url.protocol === 'https:' || (url.protocol === 'http:' && LOOPBACK_HOSTS.includes(url.hostname))
  );
}

/** All five or none: whatever was left out, the client would look for on its own. */
function readS3(env: Env): S3Settings | undefined {
  const parts = ['ENDPOINT', 'REGION', 'BUCKET', 'ACCESS_KEY_ID', 'SECRET_ACCESS_KEY'];
  if (!parts.some((part) => env[`S3_${part}`])) return undefined;

  function need(name: string, value = env[name]): string {
    if (!value) throw new StartError(`Set ${name} too, or unset the other S3 settings.`);

    return value;
  }

  return {
    endpoint: need('S3_ENDPOINT', readUrl(env, 'S3_ENDPOINT', ['http', 'https'], 'https://host')),
    region: need('S3_REGION'),
    bucket: need('S3_BUCKET'),
    accessKeyId: need('S3_ACCESS_KEY_ID'),
    secretAccessKey: need('S3_SECRET_ACCESS_KEY'),
  };
}

/** The settings in the environment, checked. An empty variable counts as absent. */
export function readSettings(env: Env): Settings {
  const mailFrom = env.MAIL_FROM || undefined;
  const logLevel = env.LOG_LEVEL || 'info';
  const metricsToken = env.METRICS_TOKEN || undefined;

  if (mailFrom && !email().isValidSync(mailFrom)) {
    throw new StartError(`Set MAIL_FROM to a bare email address: it is "${mailFrom}".`);
  }

  if (!LOG_LEVELS.includes(logLevel)) {
    throw new StartError(`Set LOG_LEVEL to one of ${LOG_LEVELS.join(', ')}: it is "${logLevel}".`);
  }

  if (metricsToken && metricsToken.length < SHORTEST_TOKEN) {
    throw new StartError(
      `Set METRICS_TOKEN to at least ${SHORTEST_TOKEN} characters, or unset it.`,
    );
  }

  return {
    port: readNumber(env, 'PORT', 3000, [0, 65_535]),
    host: env.HOST || '127.0.0.1',
    dataDir: resolve(env.DATA_DIR || 'data'),
    databaseUrl: readUrl(
      env,
      'DATABASE_URL',
      ['postgres', 'postgresql'],
      'postgres://user:password@host:5432/database',
    ),
    s3: readS3(env),
    smtpUrl: readUrl(env, 'SMTP_URL', ['smtp', 'smtps'], 'smtp://user:password@host:587'),
    mailFrom,
    photonUrl: readUrl(env, 'PHOTON_URL', ['http', 'https'], 'https://host/api'),
    ssoIssuers: readList(env, 'SSO_ISSUERS', isIssuer, 'https addresses of issuers'),
    trustedProxies: readList(
      env,
      'TRUST_PROXY',
      isAddressRange,
      'addresses or ranges such as 127.0.0.1 or 10.0.0.0/8',
    ),
    metricsToken,
    drainSeconds: readNumber(env, 'DRAIN_SECONDS', 0, [0, LONGEST_DRAIN_SECONDS]),
    maxUploadMb: readNumber(env, 'MAX_UPLOAD_MB', DEFAULT_UPLOAD_MB, [1, HIGHEST_UPLOAD_MB]),
    logLevel,
  };
}
