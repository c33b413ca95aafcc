export { useApp } from './app';
export { dataOf, requestFor, tally } from './client';
export { DAY, day, HOUR, TODAY } from './clock';
export { PASSWORD } from './people';
export { OPEN_ACTIVITY } from './tenant';
