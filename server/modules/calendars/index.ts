import { activityCalendar } from './activity';
import { feedDownload } from './feed';

export { personalData } from './personal-data';
export { calendarAttachments } from './attachment';
export { closeFeeds, routes } from './feed';

export const downloads = [activityCalendar, feedDownload];
