import { LocateFixed, MapPinned } from 'lucide-react';
import { Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useTenant } from '@/store/hooks';
import { useRead } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { Button } from '@/ui/Button';
import { failureText } from '@/ui/format';
import { Stack } from '@/ui/layout';
import { lazyPart } from '@/ui/lazy-part';
import { MapPicture } from '@/ui/map/MapPicture';
import { useUrlQuery } from '@/ui/use-url-query';
import { browseFilters } from '@contract/api/activities';
import type { Pin } from '@contract/api/discovery';
import { HOME_MAP_HEIGHT } from '@contract/projection';

import { listPins } from '../operations';
import styles from './HomeMap.module.css';
import { usePosition } from './use-position';

const NO_PINS: Pin[] = [];

function Picture({ pins }: { pins: Pin[] }) {
  const places = pins.map((pin) => ({ latitude: pin.location_lat, longitude: pin.location_lng }));

  return <MapPicture centre={useTenant().map} places={places} />;
}

const LiveMap = lazyPart(() => import('./LiveMap'), Picture);

/** It opens as a picture, and comes alive in place when it is pointed at, pressed or asked for "near me". */
export function HomeMap() {
  const { t } = useTranslation(['discovery', 'common']);
  const [filters] = useUrlQuery(browseFilters, {});
  const { data, failure, reload } = useRead(listPins, filters);
  const { position, problem, isLocating, locate } = usePosition();
  const [wokenBy, setWokenBy] = useState<'pointer' | 'press'>();

  const pins = data?.data ?? NO_PINS;
  const total = data?.meta.total ?? 0;
  const picture = <Picture pins={pins} />;

  return (
    <Stack gap="sm" role="region" aria-label={t('map.label')}>
      <div data-tour="map" className={styles.frame} style={{ height: HOME_MAP_HEIGHT }}>
        {wokenBy || position ? (
          <Suspense fallback={picture}>
            <LiveMap
              pins={pins}
              position={position}
              height={HOME_MAP_HEIGHT}
              takesFocus={wokenBy === 'press'}
            />
          </Suspense>
        ) : (
          <>
            {picture}
            <button
              type="button"
              className={styles.waker}
              onPointerMove={({ pointerType }) => pointerType === 'mouse' && setWokenBy('pointer')}
              onClick={() => setWokenBy('press')}
            >
              <span>
                <MapPinned />
                {t('map.explore')}
              </span>
            </button>
          </>
        )}

        <Button
          variant="outline"
          size="sm"
          icon={LocateFixed}
          isBusy={isLocating}
          className={styles.near}
          onClick={locate}
        >
          {t('map.nearMe')}
        </Button>
      </div>

      {problem && <Alert tone="warning">{t(`map.${problem}`)}</Alert>}
      {total > pins.length && (
        <Alert tone="info">{t('map.limited', { shown: pins.length, total })}</Alert>
      )}
      {failure && (
        <Alert tone="warning">
          {t('map.failed', { cause: failureText(failure) })}{' '}
          <Button variant="outline" size="sm" onClick={reload}>
            {t('map.retry')}
          </Button>
        </Alert>
      )}
    </Stack>
  );
}
