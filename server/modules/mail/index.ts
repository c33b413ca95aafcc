import { deliverMail } from './deliver';

export { routes, selectTroubledMail } from './handlers';
export { checkLink, revokeLinks, spendLink } from './links';
export { queueMail } from './queue';

export const jobs = [deliverMail];
