export { personalData } from './personal-data';

export const routes = [];
