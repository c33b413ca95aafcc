import { COVER_PICTURES } from '@/ui/illustrations';
import type { Activity } from '@contract/api/activities';

/** Its photo, or else the picture of its cause. */
export function coverOf({ description_image, cause }: Activity): string {
  return description_image ?? COVER_PICTURES[cause?.cover ?? 'community'];
}
