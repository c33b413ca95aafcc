export { createPerson, type NewPerson } from './create';
export { hashPassword, verifyPassword } from './passwords';
export { isActiveOn, matchesPerson } from './queries';
