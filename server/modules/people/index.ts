export { hashPassword, verifyPassword } from './passwords';
export { isActiveOn, matchesPerson } from './queries';
export { createPerson, type NewPerson, updatePerson } from './save';
