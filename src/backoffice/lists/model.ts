export { useCommand } from './use-command';
