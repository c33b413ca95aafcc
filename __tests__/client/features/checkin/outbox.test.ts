import { RETRY_MS, sendingPrompted, sendMarks, storeMarks } from '@/features/checkin/outbox';
import { loadRoll } from '@/features/checkin/reads';
import {
  marksDismissed,
  marksMade,
  selectCheckin,
  selectRefused,
  selectUnsent,
} from '@/features/checkin/slice';
import { keptMarks, keptRolls } from '@/features/checkin/storage';
import { signedIn } from '@/store/session';

import { after, offline, planOf, refused, replay } from '../../../support/client/plan';
import { aUser } from '../../../support/client/records';
import { acceptAll, aListed, aRoll } from './records';

const ME = aUser().id;
const SAGAS = [storeMarks, sendMarks];

const arrivalOf = (person_id, fields = {}) => ({
  ownerId: ME,
  slotId: 5,
  name: 'Ana Luna',
  mark: { key: `key-${1000 + person_id}`, kind: 'in', at: '2026-03-18T14:05:00.000Z', person_id },
  ...fields,
});

const online = () => jest.fn((_, input) => acceptAll(input));
const sentIn = (send) =>
  send.mock.calls.map(([, { marks }]) => marks.map(({ person_id }) => person_id));
const shelve = (queued) => keptMarks.keep(queued.ownerId, queued.mark.key, queued);

test('a mark goes once, and then stands in the device’s copy of the list instead of its outbox', async () => {
  await keptRolls.keep(ME, '5', aRoll([aListed(1, 'Ana')]));
  const send = online();

  const { state } = await replay(
    planOf(SAGAS, { send })
      .delay(10)
      .dispatch(marksMade([arrivalOf(1)])),
    3 * RETRY_MS,
  );

  expect(sentIn(send)).toEqual([[1]]);
  expect(state.device.unsent).toBe(0);
  expect(await keptMarks.all(ME)).toEqual([]);
  expect((await keptRolls.recall(ME, '5')).people).toMatchObject([{ attendance: 'attended' }]);
});

test.each([
  ['no signal', offline],
  ['a fault of the server', () => refused(500, 'server_error')],
  ['being throttled', () => refused(429, 'too_many_attempts')],
])('after %s it stays on the device, counts for sign-out and is tried again', async (_, fail) => {
  const send = jest.fn(fail);

  const { state } = await replay(
    planOf(SAGAS, { send })
      .delay(10)
      .dispatch(marksMade([arrivalOf(1)])),
    1.5 * RETRY_MS,
  );

  expect(sentIn(send)).toEqual([[1], [1]]);
  expect(state.device.unsent).toBe(1);
  expect(await keptMarks.all(ME)).toEqual([arrivalOf(1)]);
});

test('what a reload left behind goes as soon as the signal returns, in order and in batches', async () => {
  for (let id = 1; id <= 130; id += 1) await shelve(arrivalOf(id));
  const send = online().mockImplementationOnce(offline);

  const { state } = await replay(
    planOf(SAGAS, { send }).delay(1000).dispatch(sendingPrompted()),
    2000,
  );

  expect(sentIn(send).map((ids) => `${ids[0]}–${ids.at(-1)}`)).toEqual([
    '1–100',
    '1–100',
    '101–130',
  ]);
  expect(selectUnsent(state)).toEqual([]);
});

test('an expired sign-in holds the marks until their maker is back', async () => {
  await shelve(arrivalOf(1));
  const send = online().mockImplementationOnce(() => refused(401, 'unauthenticated'));

  const plan = planOf(SAGAS, { send })
    .delay(4 * RETRY_MS)
    .dispatch(signedIn(aUser()));
  const { state } = await replay(plan, 5 * RETRY_MS);

  expect(sentIn(send)).toEqual([[1], [1]]);
  expect(selectUnsent(state)).toEqual([]);
});

test('nobody else’s session sends them', async () => {
  await shelve(arrivalOf(1));
  const send = online().mockImplementationOnce(offline);

  await replay(
    planOf(SAGAS, { send })
      .delay(1000)
      .dispatch(signedIn(aUser({ id: 99 }))),
    3 * RETRY_MS,
  );

  expect(send).toHaveBeenCalledTimes(1);
  expect(await keptMarks.all(ME)).toHaveLength(1);
});

test('a refused mark is kept with its reason, holds up no other and is not sent again', async () => {
  const marks = [arrivalOf(1), arrivalOf(2, { slotId: 6 }), arrivalOf(3)];
  const refusal = {
    key: marks[0].mark.key,
    code: 'no_longer_listed',
    message: 'Ya no tiene lugar.',
  };

  const send = jest.fn((_, { id, marks: sent }) =>
    id === 6
      ? refused(403, 'not_your_shift', 'No es tu turno.')
      : { data: { ...acceptAll({ marks: sent.slice(1) }).data, refused: [refusal] } },
  );

  const { state } = await replay(
    planOf(SAGAS, { send }).delay(10).dispatch(marksMade(marks)),
    3 * RETRY_MS,
  );

  expect(sentIn(send)).toEqual([[1, 3], [2]]);
  expect(selectRefused(state).map((each) => each.refusal)).toEqual([
    'Ya no tiene lugar.',
    'No es tu turno.',
  ]);
  expect(await keptMarks.all(ME)).toEqual(selectRefused(state));
});

test('only dismissing takes a refused mark off the device', async () => {
  const queued = arrivalOf(1, { refusal: 'Ya no tiene lugar.' });
  await shelve(queued);

  const { state } = await replay(
    planOf(SAGAS, {})
      .delay(10)
      .dispatch(marksDismissed([queued])),
  );

  expect([selectRefused(state), await keptMarks.all(ME)]).toEqual([[], []]);
});

test('where the browser stores nothing, marks still go and the screen is told', async () => {
  jest.spyOn(keptMarks, 'keep').mockRejectedValue(new Error('Forbidden'));
  const send = online();

  const { state } = await replay(
    planOf(SAGAS, { send })
      .delay(10)
      .dispatch(marksMade([arrivalOf(1)])),
  );

  expect(sentIn(send)).toEqual([[1]]);
  expect(selectCheckin(state).isUnsaved).toBe(true);
});

test('a slow reading of the list does not undo a mark that overtook it', async () => {
  let ana = aListed(1, 'Ana');

  function send({ method }, input) {
    if (method === 'GET') return after(2000, { data: aRoll([ana]) });

    [ana] = acceptAll(input).data.people;
    return acceptAll(input);
  }

  const { state } = await replay(
    planOf([...SAGAS, loadRoll.watcher], { send })
      .dispatch(loadRoll.requested({ id: 5 }))
      .delay(500)
      .dispatch(marksMade([arrivalOf(1)])),
  );

  expect(selectCheckin(state).rolls[5].people).toMatchObject([{ attendance: 'attended' }]);
});

test.each([
  ['stays without a signal', offline, true],
  ['goes with the right to see it', () => refused(403, 'not_your_shift'), false],
])('the copy of a list %s', async (_, send, isKept) => {
  await keptRolls.keep(ME, '5', aRoll([]));

  const { state } = await replay(
    planOf([loadRoll.watcher], { send }).dispatch(loadRoll.requested({ id: 5 })),
  );

  expect([selectCheckin(state).rolls[5], await keptRolls.recall(ME, '5')].map(Boolean)).toEqual([
    isKept,
    isKept,
  ]);
});
