import { activityCalendar } from './activity';
import { feedDownload } from './feed';

export { personalData } from './personal-data';
export { calendarAttachments } from './attachment';
export { isAppointedSlot } from './events';
export { closeFeeds, openFeed, routes } from './feed';

export const downloads = [activityCalendar, feedDownload];
