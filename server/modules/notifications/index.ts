import { dailyDigest } from './digest';
import { inboxRoutes } from './inbox';
import { deliverMessage } from './messages';
import { unreadChanged } from './notify';
import { outreachRoutes } from './outreach';
import { reminderRoutes, remindOfTomorrow } from './reminders';

export { personalData } from './personal-data';
export { markAllRead } from './inbox';
export { chooseMail } from './mail';
export { notify } from './notify';
export { messagePeople } from './outreach';
export { subscribers } from './subscribers';
export { remindOfTomorrow };

export const routes = [...inboxRoutes, ...outreachRoutes, ...reminderRoutes];
export const jobs = [deliverMessage];
export const routines = [dailyDigest, remindOfTomorrow];
export const signals = [unreadChanged];
