export { HoursList } from './components/HoursList';
