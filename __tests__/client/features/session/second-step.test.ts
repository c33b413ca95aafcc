import { checkCode, finishSso, signIn, startSso } from '@/features/session/sign-in';
import { leaveForProvider } from '@/features/session/storage';

import { planOf, replay } from '../../../support/client/plan';
import { aUser } from '../../../support/client/records';

test('a first step that owes a second signs nobody in', async () => {
  const second_step = { ticket: 'a', needs: 'code', url: '/profile' };
  const credentials = { email: 'valeria@demo.test', password: 'una frase larga' };

  const { state } = await replay(
    planOf([signIn.watcher], { send: () => ({ data: [], second_step }) }, { user: null })
      .dispatch(signIn.requested(credentials))
      .put(signIn.succeeded({ url: '/profile', owed: second_step }, credentials)),
  );

  expect(state.session.user).toBeNull();
});

test('a code stays out of the store', async () => {
  const { state } = await replay(
    planOf([checkCode.watcher], { send: () => ({ data: [], recovery_codes: [] }) }, { user: null })
      .dispatch(checkCode.requested({ ticket: 'a', code: '918273' }))
      .put.actionType(checkCode.succeeded.type),
  );

  expect(JSON.stringify(state)).not.toContain('918273');
});

test('the provider’s reply goes to the server with the ticket that the tab left with', async () => {
  const data = { url: '#provider', ticket: 'kept' };
  const send = jest.fn(() => ({ data: [aUser()] }));

  await replay(
    planOf([startSso.watcher], { send: () => ({ data }) }, { user: null })
      .dispatch(startSso.requested('/'))
      .call(leaveForProvider, data),
  );
  const { state } = await replay(
    planOf([finishSso.watcher], { send }, { user: null }).dispatch(finishSso.requested('?code=1')),
  );

  expect(location.hash).toBe('#provider');
  expect(send.mock.calls[0]).toContainEqual({ ticket: 'kept', reply: '?code=1' });
  expect(state.session.user).toMatchObject({ id: aUser().id });
});
