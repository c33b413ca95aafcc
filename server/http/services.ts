import type { PublicTenant } from '@contract/api/tenant';
import type { Endpoint } from '@contract/endpoint';
import type { Tenant } from '@contract/tenant-settings';

import type { Actor } from '../actor';
import type { Database, Db } from '../db/database';
import type { Clock, Tx } from '../db/tx';
import type { FileStore } from '../files/store';

export interface Caller {
  tenant: Tenant;
  actor: Actor;
}

/** What the HTTP machinery needs to be told, since it knows no module. */
export interface Directory {
  tenantIdOfHost(db: Db, host: string): Promise<number | undefined>;
  publicTenant(db: Db, tenantId: number): Promise<PublicTenant | undefined>;

  /** Works in a transaction of a tenant, knowing who holds a session's token. No caller means no such tenant. */
  asCaller<Result>(
    database: Database,
    visit: { tenantId: number; token: string | undefined; now: Date },
    work: (db: Db, caller: Caller | undefined) => Promise<Result>,
  ): Promise<Result>;

  /** The API key that has this secret, unless it is revoked or has expired. */
  actorOfKey(tx: Tx, secret: string): Promise<Actor | undefined>;

  /** The scopes with which an API key reaches an endpoint. */
  keyScopesOf(endpoint: Endpoint): string[];
}

export interface Services {
  database: Database;
  directory: Directory;
  clock: Clock;
  /** Signs the tokens of `/oauth/token`. */
  tokenSecret: string;
  captchaSecret: string;
  files: FileStore;
  addressService: string | undefined;
  ssoIssuers: string[];
}
