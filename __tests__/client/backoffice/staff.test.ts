import { updatePerson } from '@/backoffice/staff/operations';

import { planOf, replay } from '../../support/client/plan';
import { aUser } from '../../support/client/records';

test.each([
  ['their own name sees it in the menus at once', 7, 'Ana'],
  ['someone else’s name is not read again', 8, 'Valeria'],
])('an admin who changes %s', async (_, id, shown) => {
  const send = () => ({ data: [aUser({ name: 'Ana' })] });

  const { state } = await replay(
    planOf([updatePerson.watcher], { send }).dispatch(updatePerson.requested({ id, name: 'Ana' })),
  );

  expect(state.session.user.name).toBe(shown);
});
