export { ActivityAction } from './components/ActivityAction';
export { ApplicationStatusBadge } from './components/ApplicationStatusBadge';
export { ApplyDialog } from './components/ApplyDialog';
export { MyActivitiesTable } from './components/MyActivitiesTable';
export { WithdrawDialog } from './components/WithdrawDialog';
