import { call, put, race, take } from 'redux-saga/effects';

import { callApi } from '@/store/call-api';
import { crashed } from '@/store/crashes';
import { operation } from '@/store/operation';
import { selectRequest } from '@/store/selectors';
import { signedOut } from '@/store/session';
import { hoursApi } from '@contract/api/hours';

import { after, offline, planOf, refused, replay } from '../../support/client/plan';

const write = operation('hours/write', hoursApi.remove, { stales: ['hours', 'applications'] });

const byPerson = { key: ({ id }) => id };

const READS = {
  'an endpoint': operation('hours/read', hoursApi.mine, byPerson),
  'a saga that cleans up': operation(
    'hours/read',
    function* (input) {
      try {
        return yield* callApi(hoursApi.mine, input);
      } finally {
        // An effect here is what would let a cancellation carry on as a result.
        yield put({ type: 'cleanedUp' });
      }
    },
    { ...byPerson, kind: 'read' },
  ),
};

const echoAfter = (ms: number) => jest.fn((_, input) => after(ms, { echo: input }));

const outcomesIn = (actions) =>
  actions.filter(({ type }) => /\/(succeeded|failed|crashed)$/.test(type));

describe.each(Object.entries(READS))('a read from %s', (_, read) => {
  const first = { id: 7, 'page[number]': 1 };
  const second = { id: 7, 'page[number]': 2 };

  test('aborts the one that it replaces, which never yields a result', async () => {
    const abortedAtReply: boolean[] = [];

    async function send(_, input, { signal }) {
      await after(input['page[number]'] === 1 ? 500 : 100);
      abortedAtReply[input['page[number]'] - 1] = signal.aborted;

      return { echo: input };
    }

    const { state, actions } = await replay(
      planOf([read.watcher], { send })
        .dispatch(read.requested(first))
        .delay(50)
        .dispatch(read.requested(second)),
    );

    expect(abortedAtReply).toEqual([true, false]);
    expect(outcomesIn(actions)).toEqual([read.succeeded({ echo: second }, second)]);
    expect(read.resultOf(selectRequest(state, read.keyOf(first)))).toEqual({ echo: second });
  });

  test('yields nothing when it is replaced while it waits for a token', async () => {
    const send = echoAfter(10);
    const requestToken = () =>
      after(200, { token_type: 'Bearer', access_token: 'slow', expires_in: 600 });

    const { actions } = await replay(
      planOf([read.watcher], { send, requestToken })
        .dispatch(read.requested(first))
        .delay(50)
        .dispatch(read.requested(second)),
    );

    expect(send).toHaveBeenCalledTimes(1);
    expect(outcomesIn(actions)).toEqual([read.succeeded({ echo: second }, second)]);
  });

  test('is aborted and yields nothing when its watcher is cancelled mid-call', async () => {
    const send = echoAfter(500);

    function* untilSignOut() {
      yield race([call(read.watcher), take(signedOut)]);
    }

    const { state, actions } = await replay(
      planOf([untilSignOut], { send })
        .dispatch(read.requested(first))
        .delay(50)
        .dispatch(signedOut()),
    );

    expect(send.mock.calls[0][2].signal.aborted).toBe(true);
    expect(outcomesIn(actions)).toEqual([]);
    expect(state.requests.byKey).toEqual({});
  });

  test('leaves the read of another key alone', async () => {
    await replay(
      planOf([read.watcher], { send: echoAfter(100) })
        .dispatch(read.requested({ id: 7 }))
        .dispatch(read.requested({ id: 8 }))
        .put(read.succeeded({ echo: { id: 7 } }, { id: 7 }))
        .put(read.succeeded({ echo: { id: 8 } }, { id: 8 })),
    );
  });

  test('keeps its last result when a refresh fails', async () => {
    const send = jest.fn().mockReturnValueOnce('rows').mockImplementationOnce(offline);

    const { state } = await replay(
      planOf([read.watcher], { send })
        .dispatch(read.requested(first))
        .delay(50)
        .dispatch(read.requested(first)),
    );
    const request = selectRequest(state, read.keyOf(first));

    expect(request).toMatchObject({ status: 'failed', failure: { code: 'network' } });
    expect(read.resultOf(request)).toBe('rows');
  });
});

describe('a write', () => {
  test('ignores its twin while it runs, but not the save of a second row', async () => {
    const send = echoAfter(100);

    await replay(
      planOf([write.watcher], { send })
        .dispatch(write.requested({ id: 1 }))
        .dispatch(write.requested({ id: 1 }))
        .dispatch(write.requested({ id: 2 })),
    );

    expect(send.mock.calls.map(([, { id }]) => id)).toEqual([1, 2]);
  });

  test('may be repeated once it has ended', async () => {
    const send = echoAfter(100);

    await replay(
      planOf([write.watcher], { send })
        .dispatch(write.requested({ id: 1 }))
        .delay(200)
        .dispatch(write.requested({ id: 1 })),
    );

    expect(send).toHaveBeenCalledTimes(2);
  });

  test.each([
    ['a success makes its areas stale', () => ({}), { hours: 1, applications: 1 }],
    [
      'a conflict makes its areas stale',
      () => refused(409, 'hours_locked'),
      { hours: 1, applications: 1 },
    ],
    ['any other refusal makes nothing stale', () => refused(422, 'invalid_input'), {}],
  ])('%s', async (_, send, versions) => {
    const { state } = await replay(
      planOf([write.watcher], { send }).dispatch(write.requested({ id: 1 })),
    );

    expect(state.requests.versions).toEqual(versions);
  });

  test('reports a fault of the program, fails plainly, and goes on watching', async () => {
    const send = jest
      .fn()
      .mockRejectedValueOnce(new TypeError('Broken'))
      .mockReturnValueOnce('done');

    await replay(
      planOf([write.watcher], { send })
        .dispatch(write.requested({ id: 1 }))
        .delay(50)
        .dispatch(write.requested({ id: 1 }))
        .put.like({ action: { type: crashed.type, payload: { message: 'Broken' } } })
        .put(write.failed({ code: 'unexpected', fields: {} }, { id: 1 }))
        .put(write.succeeded('done', { id: 1 })),
    );
  });
});
