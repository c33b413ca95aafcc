export { Bell } from './components/Bell';
export { GiveUpSeatForm } from './components/GiveUpSeatForm';
export { MailChoices } from './components/MailChoices';
export { NotificationList } from './components/NotificationList';
export { UnsubscribeForm } from './components/UnsubscribeForm';
