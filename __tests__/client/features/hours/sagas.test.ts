import { logHours } from '@/features/hours/sagas';
import { selectUnsentHours } from '@/features/hours/slice';
import { modalClosed, modalOpened } from '@/store/modals';
import { notified } from '@/store/notices';
import { loadWording } from '@/store/wording';

import { offline, planOf, refused, replay } from '../../../support/client/plan';

const submission = {
  idempotencyKey: 'form-1',
  entry: {
    user_id: 7,
    activity_id: 12,
    hours: 1.75,
    activity_day: '2026-03-07',
    commentary: 'Riego',
  },
};

const saved = () => ({ data: { id: 40 } });

const submitting = (send) =>
  planOf([logHours.watcher], { send }).dispatch(logHours.requested(submission));

beforeAll(() => loadWording('es-MX', [], ['hours']));

test('hours are posted two seconds after the click, and success shows after the reply', async () => {
  const sentAt: number[] = [];

  const { state } = await replay(
    submitting(() => {
      sentAt.push(performance.now());

      return saved();
    }),
  );

  expect(sentAt.map((ms) => Math.floor(ms / 10) * 10)).toEqual([2000]);
  expect(state.notices).toMatchObject([{ text: 'Enviado con éxito' }]);
  expect(state.requests.versions).toEqual({ hours: 1, applications: 1 });
});

test('closing the form during the delay cancels nothing', async () => {
  await replay(
    submitting(saved)
      .delay(500)
      .dispatch(modalClosed())
      .put(logHours.succeeded({ id: 40 }, submission)),
  );
});

test('a second click during the delay sends nothing more', async () => {
  const send = jest.fn(saved);

  await replay(submitting(send).delay(500).dispatch(logHours.requested(submission)));

  expect(send).toHaveBeenCalledTimes(1);
});

test('a failure keeps the draft and its key, and is left for the open form to show', async () => {
  const { state } = await replay(
    submitting(offline).not.put.actionType(modalOpened.type).not.put.actionType(notified.type),
  );

  expect(selectUnsentHours(state)).toEqual(submission);
});

test('a failure after the form was closed opens an alert with its cause', async () => {
  const { state } = await replay(submitting(offline).delay(500).dispatch(modalClosed()));

  expect(selectUnsentHours(state)).toEqual(submission);
  expect(state.modals.open).toEqual({
    name: 'alert',
    props: {
      title: 'Tus horas no se guardaron',
      text: expect.stringContaining('Error de conexión.'),
    },
  });
});

test('a retry goes under the same key, and its success drops the draft', async () => {
  const send = jest.fn().mockImplementationOnce(offline).mockImplementationOnce(saved);

  const { state } = await replay(
    submitting(send).delay(3000).dispatch(logHours.requested(submission)),
  );

  expect(send.mock.calls.map(([, , { idempotencyKey }]) => idempotencyKey)).toEqual([
    'form-1',
    'form-1',
  ]);
  expect(selectUnsentHours(state)).toBeUndefined();
});

test('a draft that the server already holds is not offered again', async () => {
  const { state } = await replay(
    submitting(() => refused(409, 'already_sent')).put.actionType(logHours.failed.type),
  );

  expect(selectUnsentHours(state)).toBeUndefined();
});
