export { Checklist } from './components/Checklist';
