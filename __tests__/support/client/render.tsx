import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { BrowserRouter } from 'react-router-dom';

import { App } from '@/app/App';
import { startApp } from '@/app/start';
import { storeSession } from '@/features/session/storage';
import { NO_SESSION } from '@/store/session';
import type { Flag } from '@contract/tenant';

import { aUser, pageData, pageOf, TOKEN } from './records';
import { server } from './server';

interface Options {
  /** The role of the signed-in person, or null for a visitor. */
  role?: string | null;
  flags?: Flag[];
  /** What differs from the main tenant's other settings, and from `aUser`. */
  settings?: object;
  person?: object;
}

/** The parts of the home page and of an activity’s page around their main read, each with nothing to show. */
const EMPTY_PARTS = {
  'GET sso': { data: [] },
  'GET family': { data: [] },
  'GET calendar/feed': { data: { created_at: null } },
  'GET two-step': { data: { is_on: false, is_required: false, codes_left: 0 } },
  'GET activity': pageOf([]),
  'GET activity/getCommentary': pageOf([]),
  'GET chat/rooms': { data: [] },
  'GET chat/rooms/12': { data: [] },
  'GET activity/12/results': { data: null },
  'GET banners': { data: [] },
  'GET tutorials': { data: [] },
  'GET map/activities': { data: [], meta: { total: 0 } },
  'GET filters/3612': {
    data: { alternativeType: [], ods: [], entity_type: [], filtersCustom: [] },
  },
};

/** Starts the whole application at a path, as the page does. */
export async function renderRoute(path: string, options: Options = {}) {
  const { role = 'user', flags, settings } = options;
  const page = pageData(flags);
  const person = role === null ? null : aUser({ role_name: role, ...options.person });

  Object.assign(page.tenant, settings);
  for (const [call, reply] of Object.entries(EMPTY_PARTS)) server.byDefault(call, reply);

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
