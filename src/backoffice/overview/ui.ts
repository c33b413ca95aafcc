export { BackofficeFrame } from './components/BackofficeFrame';
export { WaitingCounts } from './components/WaitingCounts';
