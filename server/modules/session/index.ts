export { routes } from './handlers';
export { checkPassword } from './passwords';
export { endSessionsOf, identify, isFreshPasswordSession } from './sessions';
export { loadSessionUser } from './user';
