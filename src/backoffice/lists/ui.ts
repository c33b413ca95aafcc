export { type BulkAction, ManagedList } from './components/ManagedList';
