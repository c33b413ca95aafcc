import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { BrowserRouter } from 'react-router-dom';

import { App } from '@/app/App';
import { startApp } from '@/app/start';
import { storeSession } from '@/features/session/storage';
import { NO_SESSION } from '@/store/session';
import type { Flag } from '@contract/tenant';

import { aUser, pageData, TOKEN } from './records';
import { server } from './server';

interface Options {
  /** The role of the signed-in person, or null for a visitor. */
  role?: string | null;
  flags?: Flag[];
}

/** Starts the whole application at a path, as the page does. */
export async function renderRoute(path: string, { role = 'user', flags }: Options = {}) {
  const page = pageData(flags);
  const person = role === null ? null : aUser({ role_name: role });

  server.on('POST oauth/token', TOKEN);
  server.on('GET session', { data: person ? [{ ...person, employee_number: null }] : [] });
  storeSession(page.tenant.id, { ...NO_SESSION, user: person });
  history.replaceState(null, '', path);

  const app = await startApp(page);

  await act(async () => {
    render(
      <BrowserRouter>
        <App app={app} />
      </BrowserRouter>,
    );
  });

  return { store: app.store, user: userEvent.setup() };
}

export const findButton = (name: string) => screen.findByRole('button', { name });
