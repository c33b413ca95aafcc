export { routes } from './handlers';
export { checkPassword } from './passwords';
export { endSessionsOf, isFreshPasswordSession } from './sessions';
export { loadSessionUser } from './user';
export { asCaller } from './identify';
