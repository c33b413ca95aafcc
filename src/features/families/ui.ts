export { FamilyCard } from './components/FamilyCard';
export { FamilyPicker, type FamilyValues, NO_FAMILY } from './components/FamilyPicker';
export { PartyButton } from './components/PartyDialog';
