import { keepLeaversOut } from './leavers';

export { personalData } from './personal-data';
export {
  createEmployees,
  type Employee,
  type PersonPatch,
  resumePeople,
  updatePeople,
} from './bulk';
export { hashPassword, verifyPassword } from './passwords';
export {
  accountState,
  actorOf,
  canHoldAccount,
  findActivePerson,
  findPerson,
  type FoundPerson,
  fullNameIn,
  isActive,
  isActiveOn,
  isAdmin,
  lockActivePerson,
  lockCaller,
  matchesPerson,
  wordBeginsWith,
} from './queries';
export { createPerson, type NewPerson, renameCompany, setArticulator, updatePerson } from './save';

export const subscribers = [keepLeaversOut];
