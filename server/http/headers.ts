import type { FastifyRequest } from 'fastify';

import { HEADERS } from '@contract/endpoint';
import { MAX_ID } from '@contract/fields';
import { type Locale, LOCALES, matchLocale } from '@contract/locales';
import { problem } from '@contract/problems';
import { spokenLocales } from '@contract/tenant';
import type { Tenant } from '@contract/tenant-settings';

import { invalid, notFound } from '../refusal';
import type { Services } from './services';

export function headerOf(request: FastifyRequest, name: string): string | undefined {
  const value = request.headers[name];

  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function parseId(text: string): number | undefined {
  return /^[1-9]\d{0,9}$/.test(text) && Number(text) <= MAX_ID ? Number(text) : undefined;
}

export function idHeaderOf(request: FastifyRequest, name: string): number | undefined {
  const value = headerOf(request, name);
  const id = value === undefined ? undefined : parseId(value);

  if (value !== undefined && id === undefined) throw invalid({ [name]: problem('id_format') });

  return id;
}

/** The tenant that `Entity-Id` names, or else the one that lives at the host name. */
export async function tenantIdOf(
  request: FastifyRequest,
  { database, directory }: Services,
): Promise<number> {
  const tenantId =
    idHeaderOf(request, HEADERS.entity) ??
    (await database.transact(null, (db) => directory.tenantIdOfHost(db, request.hostname)));

  if (tenantId === undefined) throw notFound('unknown_tenant');

  return tenantId;
}

/** The caller's language. `es` means the tenant's Spanish, once the tenant is known. */
export function localeOf(request: FastifyRequest, tenant: Tenant | null): Locale {
  const spoken = tenant ? spokenLocales(tenant) : LOCALES;

  return (
    matchLocale(headerOf(request, HEADERS.language) ?? 'es', spoken) ?? tenant?.language ?? 'es-MX'
  );
}
