export { routes } from './handlers';
export { identify } from './sessions';
export { loadSessionUser } from './user';
