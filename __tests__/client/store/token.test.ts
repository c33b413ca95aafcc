import { crashed } from '@/store/crashes';
import { operation } from '@/store/operation';
import { hoursApi } from '@contract/api/hours';

import { after, offline, planOf, refused, replay } from '../../support/client/plan';
import { TOKEN } from '../../support/client/records';

const write = operation('hours/write', hoursApi.remove);

const holding = (ms: number) => ({
  token: { authorization: 'Bearer stored', expiresAt: Date.now() + ms },
});

const headersSentBy = (send: jest.Mock) =>
  send.mock.calls.map(([, , { authorization }]) => authorization);

const oneCall = (transport, session?: object) =>
  planOf([write.watcher], transport, session).dispatch(write.requested({ id: 1 }));

test('calls that all lack a token share one request for it', async () => {
  const send = jest.fn(() => 'done');
  const requestToken = jest.fn(() => after(100, TOKEN));

  await replay(
    oneCall({ send, requestToken })
      .dispatch(write.requested({ id: 2 }))
      .delay(50)
      .dispatch(write.requested({ id: 3 })),
  );

  expect(requestToken).toHaveBeenCalledTimes(1);
  expect(headersSentBy(send)).toEqual(['Bearer fresh', 'Bearer fresh', 'Bearer fresh']);
});

test.each([
  ['a live token is used as it is', 60_000, 'Bearer stored'],
  ['an expired token is renewed first', -1, 'Bearer fresh'],
])('%s', async (_, msLeft, header) => {
  const send = jest.fn(() => 'done');

  await replay(oneCall({ send }, holding(msLeft)));

  expect(headersSentBy(send)).toEqual([header]);
});

test('a call whose token is refused goes again with a new one', async () => {
  const send = jest.fn((_, __, { authorization }) =>
    authorization === 'Bearer stored' ? refused(401, 'token_invalid') : 'done',
  );

  await replay(oneCall({ send }, holding(60_000)).put(write.succeeded('done', { id: 1 })));

  expect(headersSentBy(send)).toEqual(['Bearer stored', 'Bearer fresh']);
});

test('a second refusal ends the call instead of looping', async () => {
  const send = jest.fn(() => refused(401, 'token_invalid'));

  const { state } = await replay(
    oneCall({ send }, holding(60_000)).put.actionType(write.failed.type),
  );

  expect(send).toHaveBeenCalledTimes(2);
  expect(state.session.isExpired).toBe(false);
});

test('a failure to get a token is only logged, and the next call asks again', async () => {
  const warn = jest.spyOn(console, 'warn').mockImplementation();
  const requestToken = jest.fn().mockImplementationOnce(offline).mockReturnValueOnce(TOKEN);

  const { state } = await replay(
    oneCall({ send: () => 'done', requestToken })
      .delay(50)
      .dispatch(write.requested({ id: 2 }))
      .put(write.failed({ code: 'network', fields: {} }, { id: 1 }))
      .put(write.succeeded('done', { id: 2 }))
      .not.put.actionType(crashed.type),
  );

  expect(warn).toHaveBeenCalledTimes(1);
  expect(state).toMatchObject({ modals: { open: null }, notices: [] });
});

test('a session that the server has forgotten is marked as expired, and its person stays', async () => {
  const { state } = await replay(oneCall({ send: () => refused(401, 'unauthenticated') }));

  expect(state.session).toMatchObject({ isExpired: true, user: { id: 7 } });
});
