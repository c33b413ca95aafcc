import { deleteCopies } from '@/api/copies';
import { tolerantly } from '@/api/tolerantly';
import { NO_SESSION, type SessionState } from '@/store/session';

// Storage only spares the first paint a call. The cookie is what signs anyone in.

const LOCALE_KEY = 'tequio:locale';
const SSO_KEY = 'tequio:sso';

const sessionKey = (tenantId: number) => `tequio:${tenantId}:session`;

const read = (key: string) => tolerantly(() => JSON.parse(localStorage.getItem(key) ?? 'null'));

export function storedSession(tenantId: number): SessionState {
  const locale = read(LOCALE_KEY);

  return {
    ...NO_SESSION,
    ...read(sessionKey(tenantId)),
    locale: typeof locale === 'string' ? locale : null,
  };
}

export function storeSession(
  tenantId: number,
  { user, employeeNumber, token, locale }: SessionState,
): void {
  tolerantly(() => {
    localStorage.setItem(sessionKey(tenantId), JSON.stringify({ user, employeeNumber, token }));
    localStorage.setItem(LOCALE_KEY, JSON.stringify(locale));
  });
}

/** Clears everything but the language, and the marks that are yet to be sent. */
export function clearStorage(): void {
  tolerantly(deleteCopies);
  tolerantly(() => {
    for (const key of Object.keys(localStorage))
      if (key !== LOCALE_KEY) localStorage.removeItem(key);
  });
}

/** The ticket waits in this tab alone, which is what ties the provider's reply to it. */
export function leaveForProvider({ url, ticket }: { url: string; ticket: string }): void {
  tolerantly(() => sessionStorage.setItem(SSO_KEY, ticket));
  location.assign(url);
}

export const ssoTicket = () => tolerantly(() => sessionStorage.getItem(SSO_KEY));
