export { routes } from './handlers';
export { checkPassword } from './passwords';
export { endSessionsOf, identify, isFreshPasswordSession, signIn } from './sessions';
export { loadSessionUser } from './user';
