export { RegistrationForm } from './components/RegistrationForm';
