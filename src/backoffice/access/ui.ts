export { ApiKeys } from './components/ApiKeys';
export { PersonAccess } from './components/PersonAccess';
export { SsoSettings } from './components/SsoSettings';
export { TwoStepPolicy } from './components/TwoStepPolicy';
