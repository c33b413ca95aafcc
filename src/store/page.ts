import { createSlice, type PayloadAction } from '@reduxjs/toolkit';

import type { PublicTenant } from '@contract/api/tenant';
import type { PageData } from '@contract/page';

/** What the page brought with it: the tenant, and the demo's aids. */
export const pageSlice = createSlice({
  name: 'page',
  initialState: (): PageData | null => null,
  reducers: {
    tenantChanged(state, { payload }: PayloadAction<PublicTenant>) {
      if (state) state.tenant = payload;
    },
  },
});

export const { tenantChanged } = pageSlice.actions;
