export { ActivityHeader } from './components/ActivityHeader';
export { ActivityList, CurrentActivities, NewActivityButton } from './components/ActivityList';
export { ActivityEditor } from './editor/ActivityEditor';
