export { requestEmailChange } from './email';
export { routes } from './handlers';
