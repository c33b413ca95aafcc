export { RegistrationList } from './components/RegistrationList';
