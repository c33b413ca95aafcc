import { adminImportsApi as api } from '@contract/api/admin/imports';

import { handle, handleInSteps, implement } from '../../../http/route';
import { changingOne } from '../../../replies';
import { exportFaults, exportTemplate } from '../sheets';
import { adjustImport, confirmImport, discardImport, uploadImport } from './commands';
import { listImports, listRows, showImport } from './preview';

export const importRoutes = implement<typeof api>({
  list: handle(api.list, listImports),
  show: handle(api.show, (tx, actor, { id }) => showImport(tx, actor, id)),
  rows: handle(api.rows, listRows),
  template: handleInSteps(api.template, exportTemplate),
  faults: handleInSteps(api.faults, exportFaults),

  upload: handleInSteps(api.upload, async (call, input) => {
    const id = await uploadImport(call, input);

    return call.transact((tx) => showImport(tx, call.actor, id));
  }),

  adjust: handle(api.adjust, async (tx, actor, input) => {
    await adjustImport(tx, actor, input);

    return showImport(tx, actor, input.id);
  }),

  confirm: handle(api.confirm, async (tx, actor, input) => {
    await confirmImport(tx, actor, input);

    return showImport(tx, actor, input.id);
  }),

  discard: handle(api.discard, changingOne(discardImport)),
});
