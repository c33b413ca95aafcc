import { selectActivity } from '@/features/activities/slice';
import { applyToActivity, withdrawFromActivity } from '@/features/applications/sagas';
import { selectAttempts } from '@/features/applications/slice';
import { applicationsApi } from '@contract/api/applications';

import { after, planOf, refused, replay } from '../../../support/client/plan';
import { anActivity } from '../../../support/client/records';

const parties = { user_id: 7, activity_id: 12 };

const apply = applyToActivity.requested({ ...parties, policy_accept: true });
const withdraw = withdrawFromActivity.requested(parties);

const outcome = (message: string, status: number) => ({
  data: { message, activity: anActivity({ activity_user_status: status }) },
});

const accept = (endpoint) =>
  endpoint === applicationsApi.apply ? outcome('Gracias', 0) : outcome('Te diste de baja', 4);

const neverAnswer = () => new Promise(() => undefined);

const plan = (send) => planOf([applyToActivity.watcher, withdrawFromActivity.watcher], { send });

describe.each([
  ['apply', apply, 'Gracias', 0],
  ['unapply', withdraw, 'Te diste de baja', 4],
])('%s', (attempt, request, message, status) => {
  test('is started while the server has not answered', async () => {
    const { state } = await replay(plan(neverAnswer).dispatch(request));

    expect(selectAttempts(state)[attempt]).toEqual({
      step: 'started',
      activityId: 12,
      message: null,
    });
  });

  test('completes with the message of the server, and changes the activity everywhere', async () => {
    const { state } = await replay(plan(accept).dispatch(request));

    expect(selectAttempts(state)[attempt]).toEqual({ step: 'complete', activityId: 12, message });
    expect(selectActivity(state, 12).activity_user_status).toBe(status);
    expect(state.requests.versions).toEqual({ activities: 1, applications: 1 });
  });

  test('ends in an error with the reason of a refusal', async () => {
    const { state } = await replay(
      plan(() => refused(409, 'activity_not_open', 'No está abierta')).dispatch(request),
    );

    expect(selectAttempts(state)[attempt]).toEqual({
      step: 'error',
      activityId: 12,
      message: 'No está abierta',
    });
    expect(selectActivity(state, 12)).toBeUndefined();
  });
});

test.each([
  ['apply', apply, withdraw],
  ['unapply', withdraw, apply],
])('the message of %s is cleared when its opposite starts', async (attempt, first, second) => {
  const send = jest.fn().mockImplementationOnce(accept).mockImplementationOnce(neverAnswer);

  const { state } = await replay(plan(send).dispatch(first).delay(50).dispatch(second));

  expect(selectAttempts(state)[attempt]).toMatchObject({ step: 'complete', message: null });
});

test('a double click applies once', async () => {
  const send = jest.fn((endpoint) => after(100, accept(endpoint)));

  await replay(plan(send).dispatch(apply).dispatch(apply));

  expect(send).toHaveBeenCalledTimes(1);
});
