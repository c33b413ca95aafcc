import { outboxFeature, rollFeature } from '@/features/checkin/model';
import { RollCall } from '@/features/checkin/ui';
import { useIdParam } from '@/ui/use-id-param';

export const features = [outboxFeature, rollFeature];

export default function Checkin() {
  const slotId = useIdParam();

  return <RollCall key={slotId} slotId={slotId} />;
}
