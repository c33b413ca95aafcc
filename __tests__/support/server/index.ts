export { login, mailedToken, setPassword, solvedCaptcha, tokenIn, whoIs } from './accounts';
export { useApp } from './app';
export { dataOf, faultyFields, requestFor, tally } from './client';
export { DAY, day, HOUR, MINUTE, TODAY } from './clock';
export { pngOf } from './images';
export { NEW_PASSWORD, PASSWORD } from './people';
export { OPEN_ACTIVITY } from './tenant';
