import { startWorker } from '@/api/worker';
import { outboxFeature, passesFeature } from '@/features/checkin/model';
import { RefusedStrip } from '@/features/checkin/ui';
import { offlineFeature } from '@/features/offline/model';
import { OfflineStrip } from '@/features/offline/ui';

export const features = [offlineFeature, outboxFeature, passesFeature];

// The service worker keeps what is fetched, so passes open without a signal even the first time.
// The name makes it the route's own chunk, and not a twin cut to fit this one.
import(/* webpackChunkName: 'passes' */ './Passes')
  // Again, for any file that was on its way while the worker took over.
  .then(startWorker)
  .catch(console.warn);

export default function Offline() {
  return (
    <>
      <OfflineStrip />
      <RefusedStrip />
    </>
  );
}
