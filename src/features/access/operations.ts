import { operation } from '@/store/operation';
import { twoStepApi } from '@contract/api/twostep';

// The default key would put the password or the code in the store.
const key = () => 'own';

export const showTwoStep = operation('access/showTwoStep', twoStepApi.show);
export const startTwoStep = operation('access/start', twoStepApi.start, { key });
export const confirmTwoStep = operation('access/confirm', twoStepApi.confirm, {
  key,
  stales: ['access'],
});
export const renewCodes = operation('access/renewCodes', twoStepApi.renewCodes, {
  key,
  stales: ['access'],
});
export const turnOffTwoStep = operation('access/turnOff', twoStepApi.turnOff, {
  key,
  stales: ['access'],
});
