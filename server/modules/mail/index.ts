import { deliverMail } from './deliver';
import { clearKeptMail, sweepKeptMail } from './retention';

export { personalData } from './personal-data';
export { routines } from './retention';
export { routes, selectTroubledMail } from './handlers';
export { mailWriter, senderOf } from './compose';
export { checkLink, issueLink, revokeLinks, spendLink } from './links';
export { queueMail } from './queue';

export const jobs = [deliverMail, clearKeptMail, sweepKeptMail];
