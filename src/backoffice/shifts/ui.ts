export { ActivitySlots } from './components/ActivitySlots';
