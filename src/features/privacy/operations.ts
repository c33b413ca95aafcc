import type { SagaGenerator } from 'typed-redux-saga';
import { call } from 'typed-redux-saga';

import { callApi } from '@/store/call-api';
import { download } from '@/store/download';
import { operation } from '@/store/operation';
import { refreshUser } from '@/store/refresh-user';
import type { Area } from '@/store/requests';
import { privacyApi as api } from '@contract/api/privacy';

const stales: Area[] = ['privacy', 'overview'];

export const showPrivacy = operation('privacy/show', api.show);
export const downloadData = download('privacy/download', api.download);
export const makeRequest = operation('privacy/request', api.request, { stales });
export const withdrawRequest = operation('privacy/withdraw', api.withdraw, { stales });

export const acceptNotice = operation(
  'privacy/accept',
  function* (input: { version: number }): SagaGenerator<{ version: number }> {
    yield* callApi(api.accept, input);
    yield* call(refreshUser);

    return input;
  },
  { stales },
);
