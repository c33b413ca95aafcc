export { Dependents } from './components/Dependents';
export { HandOver } from './components/HandOver';
export { AddPersonButton, PeopleList } from './components/PeopleList';
export { PersonFacts } from './components/PersonFacts';
export { PersonHeader } from './components/PersonHeader';
