export { ContactsButton } from './components/ContactsButton';
export { ContactsDialog } from './components/ContactsDialog';
