import type { Readable } from 'node:stream';

import type { FastifyBaseLogger } from 'fastify';

import type { Endpoint } from '@contract/endpoint';
import type { Locale } from '@contract/locales';
import type { Tenant } from '@contract/tenant-settings';

import type { Actor } from '../actor';
import type { Tx } from '../db/tx';
import type { FileStore } from '../files/store';
import type { Range } from './range';
import type { SessionCookie } from './session-cookie';

export type Command<Input, Output> = (tx: Tx, actor: Actor, input: Input) => Promise<Output>;

/** What a handler gets when it has slow work to do between transactions, or a cookie to set. */
export interface Call {
  tenant: Tenant;
  locale: Locale;
  actor: Actor;
  cookie: SessionCookie;
  /** The caller's network address. It is for throttling, and is never logged or stored as it is. */
  address: string;
  captcha: { secret: string; solution: string | undefined };
  files: FileStore;
  /** A Photon-compatible service, where the operator has set one. */
  addressService: string | undefined;
  /** The OpenID Connect issuers that the operator lets tenants use. */
  ssoIssuers: string[];
  log: FastifyBaseLogger;
  transact<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result>;
}

export type Steps<Input, Output> = (call: Call, input: Input) => Promise<Output>;

interface HandlingOptions<Input> {
  /** The field of the body that names a record which a crowd may want to lock at once. */
  queuedBy?: keyof Input;
}

/** The two ways in which an endpoint can be served, as `mount` offers them. */
export interface Mounter {
  inTransaction<Input, Output>(
    endpoint: Endpoint<Input, Output>,
    command: Command<Input, Output>,
    options: HandlingOptions<Input>,
  ): void;
  inSteps<Input, Output>(endpoint: Endpoint<Input, Output>, steps: Steps<Input, Output>): void;
}

export interface Route<Mounted extends Endpoint = Endpoint> {
  endpoint: Mounted;
  mountOn(mounter: Mounter): void;
}

/** Serves an endpoint in the one transaction that also identifies the caller. */
export function handle<Input, Output>(
  endpoint: Endpoint<Input, Output>,
  command: Command<NoInfer<Input>, NoInfer<Output>>,
  options: HandlingOptions<NoInfer<Input>> = {},
): Route<Endpoint<Input, Output>> {
  return { endpoint, mountOn: (mounter) => mounter.inTransaction(endpoint, command, options) };
}

/** Serves an endpoint that opens its own transactions, so that hashing or files hold none. */
export function handleInSteps<Input, Output>(
  endpoint: Endpoint<Input, Output>,
  steps: Steps<NoInfer<Input>, NoInfer<Output>>,
): Route<Endpoint<Input, Output>> {
  return { endpoint, mountOn: (mounter) => mounter.inSteps(endpoint, steps) };
}

/** The routes of one area of the contract. Leaving an endpoint without a handler fails to compile. */
export function implement<Api extends Record<keyof Api, Endpoint>>(routes: {
  [Name in keyof Api]: Route<Api[Name]>;
}): Route[] {
  return Object.values(routes);
}

export interface Served {
  /** With a size, it can be asked for in ranges, as players and readers do. */
  body: Buffer | Readable | { size: number; read(range?: Range): Promise<Readable | undefined> };
  type: string;
  /** What it is saved as. */
  name?: string;
  /** Its name is the one that it was uploaded under, and comes back as it is. */
  isNamedByUser?: boolean;
  /** Anyone may keep a public one for good, so new content needs a new address. */
  isPublic: boolean;
}

/** An address that an `<img>` or a link can load. It needs no token, so it must change nothing. */
export interface Download {
  /** Under `api/`, with an `{entity}` that names the tenant. Without one, the host name does. */
  path: string;
  summary: string;
  /** The media types that it serves. */
  types: string[];
  /** The shape of its body, if that is JSON. */
  output?: Endpoint['output'];
  serve(call: Call, params: Record<string, string>): Promise<Served>;
}
