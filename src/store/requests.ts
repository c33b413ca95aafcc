import { type Action, createSlice, type PayloadAction, type UnknownAction } from '@reduxjs/toolkit';

import type { Failure } from '@contract/failure';

/** What a read is about, and so what a write can make stale. */
export type Area =
  | 'accounts'
  | 'activities'
  | 'applications'
  | 'attendance'
  | 'catalogs'
  | 'certificates'
  | 'chat'
  | 'moderation'
  | 'classroom'
  | 'guides'
  | 'discovery'
  | 'notifications'
  | 'outreach'
  | 'reports'
  | 'results'
  | 'surveys'
  | 'tours'
  | 'hours'
  | 'mail'
  | 'organizations'
  | 'overview'
  | 'staff'
  | 'places'
  | 'profile'
  | 'questions'
  | 'registrations'
  | 'agreements'
  | 'community'
  | 'contracts'
  | 'impact'
  | 'premium'
  | 'proposals'
  | 'roster'
  | 'talents'
  | 'privacy'
  | 'access'
  | 'shifts'
  | 'families'
  | 'calendars'
  | 'checkin'
  | 'setup'
  | 'session'
  | 'tenant';

export interface RequestState {
  status: 'pending' | 'succeeded' | 'failed';
  failure?: Failure;
  /** The last success. It is kept as an action, so that its operation's `match` gives it back its type. */
  result?: { type: string; payload: unknown };
}

/** What each action of an operation says about itself, so that this one slice can follow them all. */
export interface RequestMeta {
  key: string;
  status: RequestState['status'];
  caches?: boolean;
  failure?: Failure;
  stales?: Area[];
}

interface RequestsState {
  byKey: Record<string, RequestState>;
  /** Rises whenever an area goes stale, which reloads the reads that are on screen. */
  versions: Partial<Record<Area, number>>;
  /** How much of the upload under way has been sent, from 0 to 1. */
  uploaded: number;
}

const MAX_REMEMBERED = 200;

type RequestAction = UnknownAction & { payload: unknown; meta: { request: RequestMeta } };

function isRequestAction(action: Action & { meta?: unknown }): action is RequestAction {
  return typeof action.meta === 'object' && action.meta !== null && 'request' in action.meta;
}

/** Matches the actions that make an area stale. */
export const makesStale = (area: Area) => (action: Action) =>
  isRequestAction(action) && (action.meta.request.stales ?? []).includes(area);

function markStale({ versions }: RequestsState, areas: Area[]): void {
  for (const area of areas) versions[area] = (versions[area] ?? 0) + 1;
}

export const requestsSlice = createSlice({
  name: 'requests',
  initialState: (): RequestsState => ({ byKey: {}, versions: {}, uploaded: 0 }),
  reducers: {
    wentStale: (state, { payload }: PayloadAction<Area[]>) => markStale(state, payload),
    progressed(state, { payload }: PayloadAction<number>) {
      state.uploaded = payload;
    },
  },
  extraReducers: (builder) =>
    builder.addMatcher(isRequestAction, (state, { type, payload, meta }) => {
      const { key, status, caches, failure, stales = [] } = meta.request;
      const result = caches ? { type, payload } : state.byKey[key]?.result;

      // The newest entry goes last, so that the first ones are those to forget.
      const others = Object.entries(state.byKey).filter(([other]) => other !== key);
      state.byKey = Object.fromEntries([
        ...others.slice(1 - MAX_REMEMBERED),
        [key, { status, failure, result }],
      ]);

      markStale(state, stales);
    }),
});

export const { progressed, wentStale } = requestsSlice.actions;
