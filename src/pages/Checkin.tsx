import { useEffect } from 'react';

import { outboxFeature, rollFeature } from '@/features/checkin/model';
import { RollCall } from '@/features/checkin/ui';
import { useIdParam } from '@/ui/use-id-param';

export const features = [outboxFeature, rollFeature];

/** The warning about unsent marks is needed just when there is no signal to fetch it with. */
function fetchSignOutWarning() {
  // The name makes it the modal's own chunk, and not a twin cut to fit this one.
  import(/* webpackChunkName: 'sign-out' */ './modals/SignOut').catch((error: unknown) =>
    console.warn(error),
  );
}

export default function Checkin() {
  const slotId = useIdParam();

  useEffect(fetchSignOutWarning, []);

  return <RollCall key={slotId} slotId={slotId} />;
}
