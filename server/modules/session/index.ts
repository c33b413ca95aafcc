export { routes } from './handlers';
export { checkPassword, keepsPassword } from './passwords';
export { endSessionsOf, identify, isFreshPasswordSession } from './sessions';
export { loadSessionUser } from './user';
