import { sessionsEnded } from './sockets';

export { personalData } from './personal-data';
export { routines } from './retention';
export { routes } from './handlers';
export { asCaller } from './identify';
export { checkPassword, keepsPassword } from './passwords';
export { HAS_TWO_STEP, MUST_SET_UP_TWO_STEP, requirePendingSignIn, stepOwedBy } from './pending';
export { endSessionsOf, endSessionsWhere, freshSignInMethod } from './sessions';
export { IS_BOUND_TO_SSO, signIn } from './sign-in';
export { loadSessionUser } from './user';

export const signals = [sessionsEnded];
