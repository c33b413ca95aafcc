export { MailList } from './components/MailList';
