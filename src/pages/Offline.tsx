import { useEffect } from 'react';

import { outboxFeature, passesFeature } from '@/features/checkin/model';
import { RefusedStrip } from '@/features/checkin/ui';
import { offlineFeature } from '@/features/offline/model';
import { OfflineStrip } from '@/features/offline/ui';

export const features = [offlineFeature, outboxFeature, passesFeature];

export default function Offline() {
  // The service worker keeps what is fetched, so passes open without a signal even the first time.
  // The name makes it the route's own chunk, and not a twin cut to fit this one.
  useEffect(() => {
    import(/* webpackChunkName: 'passes' */ './Passes').catch(console.warn);
  }, []);

  return (
    <>
      <OfflineStrip />
      <RefusedStrip />
    </>
  );
}
