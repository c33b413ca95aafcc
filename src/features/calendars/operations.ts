import { operation } from '@/store/operation';
import type { Area } from '@/store/requests';
import { calendarsApi as api } from '@contract/api/calendars';

const stales: Area[] = ['calendars'];

export const showFeed = operation('calendars/feed', api.feed);
export const openFeed = operation('calendars/openFeed', api.openFeed, { stales });
export const closeFeed = operation('calendars/closeFeed', api.closeFeed, { stales });
