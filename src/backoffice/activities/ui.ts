export { ActivityHeader } from './components/ActivityHeader';
export { ActivityList, CurrentActivities, NewActivityButton } from './components/ActivityList';
export { DraftNotice } from './components/DraftNotice';
export { ActivityEditor } from './editor/ActivityEditor';
