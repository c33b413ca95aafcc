export { routes } from './handlers';
export { identify } from './sessions';
