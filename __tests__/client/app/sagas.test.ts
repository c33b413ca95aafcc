import { reportCrashes } from '@/app/sagas';
import { crashed } from '@/store/crashes';
import { diagnosticsApi } from '@contract/api/diagnostics';

import { offline, planOf, replay } from '../../support/client/plan';

const reporting = (send, error: unknown) =>
  planOf([reportCrashes], { send }).dispatch(crashed(error));

test('every crash is reported, however alike', async () => {
  const send = jest.fn();

  await replay(reporting(send, 'Broken').dispatch(crashed('Broken')));

  expect(send.mock.calls.map(([endpoint]) => endpoint)).toEqual([
    diagnosticsApi.report,
    diagnosticsApi.report,
  ]);
});

test('a report carries no address or token, and fits what the server accepts', async () => {
  const send = jest.fn();
  history.replaceState(null, '', '/password/reset/secret');

  await replay(
    reporting(send, new Error(`No valeria@demo.test in /api/user?key=secret ${'x '.repeat(5000)}`)),
  );
  const [[, report]] = send.mock.calls;

  expect(report.page).toBe('/password/reset/:token');
  expect(JSON.stringify(report)).not.toMatch(/valeria|secret/);
  expect(diagnosticsApi.report.input.isValidSync(report)).toBe(true);
});

test('a report that fails is not itself reported', async () => {
  jest.spyOn(console, 'warn').mockImplementation();
  const send = jest.fn(offline);

  await replay(reporting(send, 'Broken').not.put.actionType(crashed.type));

  expect(send).toHaveBeenCalledTimes(1);
});
