import { useTranslation } from 'react-i18next';
import { useDispatch } from 'react-redux';

import { useAppSelector } from '@/store/hooks';
import { Alert } from '@/ui/Alert';
import { Button } from '@/ui/Button';
import { useFormat } from '@/ui/format';
import { Row, Stack } from '@/ui/layout';

import type { Queued } from '../lines';
import { marksDismissed, marksMade, selectRefused } from '../slice';
import styles from './roll.module.css';

/** What the server would not take, by reason. It stays until someone retries or dismisses it. */
export function RefusedMarks({ slotId }: { slotId: number }) {
  const { t } = useTranslation(['checkin', 'common']);
  const format = useFormat();
  const dispatch = useDispatch();
  const refused = useAppSelector(selectRefused).filter((queued) => queued.slotId === slotId);

  const retry = (marks: Queued[]) =>
    dispatch(marksMade(marks.map((each) => ({ ...each, refusal: undefined }))));

  return [...new Set(refused.map(({ refusal }) => refusal))].map((reason) => {
    const marks = refused.filter(({ refusal }) => refusal === reason);

    return (
      <Alert key={reason} tone="danger">
        <Stack gap="sm">
          <strong>{t('refused.title', { count: marks.length })}</strong>
          <p>{reason}</p>
          <ul className={styles.refused}>
            {marks.map(({ name, mark }) => (
              <li key={mark.key}>
                {name} · {t(`kinds.${mark.kind}`)} · {format.time(mark.at)}
              </li>
            ))}
          </ul>
          <Row>
            <Button variant="outline" size="sm" onClick={() => retry(marks)}>
              {t('common:retry')}
            </Button>
            <Button variant="outline" size="sm" onClick={() => dispatch(marksDismissed(marks))}>
              {t('refused.dismiss')}
            </Button>
          </Row>
        </Stack>
      </Alert>
    );
  });
}
