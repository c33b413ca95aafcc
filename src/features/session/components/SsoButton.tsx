import { useTranslation } from 'react-i18next';
import { useDispatch } from 'react-redux';
import { useLocation } from 'react-router-dom';

import { useAppSelector } from '@/store/hooks';
import { selectRequest } from '@/store/selectors';
import { useRead } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { Button } from '@/ui/Button';
import { failureText } from '@/ui/format';
import { Note, Stack } from '@/ui/layout';
import { useReturnPath } from '@/ui/use-return-path';

import { showSso, startSso } from '../sign-in';

/** The way to the company's own sign-in, where there is one. */
export function SsoButton() {
  const { t } = useTranslation('session');
  const dispatch = useDispatch();
  const [sso] = useRead(showSso, {}).data?.data ?? [];

  // Outside `/login`, signing in stands in front of the page that was asked for.
  const { pathname, search } = useLocation();
  const returnPath = useReturnPath();
  const path = pathname === '/login' ? returnPath : pathname + search;
  const request = useAppSelector((state) => selectRequest(state, startSso.keyOf(path)));

  if (!sso) return null;

  return (
    <Stack gap="sm">
      {request?.failure && <Alert tone="danger">{failureText(request.failure)}</Alert>}
      <Button
        variant="soft"
        isBusy={request?.status === 'pending'}
        onClick={() => dispatch(startSso.requested(path))}
      >
        {t('sso.button', { label: sso.label })}
      </Button>
      <Note>{t(sso.is_only_way ? 'sso.onlyWay' : 'sso.orPassword')}</Note>
    </Stack>
  );
}
