import { endpoint } from '../endpoint';
import { object } from '../fields';
import { changed, out } from '../replies';

export const calendarsApi = {
  feed: endpoint({
    method: 'GET',
    path: 'calendar/feed',
    summary: 'Since when the caller’s calendar feed has had its address, or null if it is off',
    access: 'calendar.read',
    input: object({}),
    output: object({ data: object({ created_at: out.instant.nullable() }) }),
  }),

  openFeed: endpoint({
    method: 'POST',
    path: 'calendar/feed',
    summary: 'Give the feed a new address, which is shown this once. The earlier one stops working',
    access: 'calendar.read',
    input: object({}),
    output: object({ data: object({ url: out.string }) }),
  }),

  closeFeed: endpoint({
    method: 'DELETE',
    path: 'calendar/feed',
    summary: 'Switch the feed off',
    access: 'calendar.read',
    input: object({}),
    output: changed,
  }),
};
