export { ChoiceList } from './components/ChoiceList';
export { ListLead } from './components/ListLead';
export { type BulkAction, ManagedList } from './components/ManagedList';
export { PagedTable } from './components/PagedTable';
export { needsPeople, PeopleField } from './components/PeopleField';
