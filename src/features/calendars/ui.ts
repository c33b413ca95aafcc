export { AddToCalendar } from './components/AddToCalendar';
export { FeedCard } from './components/FeedCard';
