export { CodeDialog } from './components/CodeDialog';
export { RecoveryCodesDialog } from './components/RecoveryCodesDialog';
export { SecretDialog } from './components/SecretDialog';
export { TwoStepCard } from './components/TwoStepCard';
