export { ApplicationList } from './components/ApplicationList';
