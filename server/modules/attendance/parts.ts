import { domainEvent } from '../../events';

/** Emitted for people who came to a slot and are done with it: at its door they are not yet. */
export const partsTaken = domainEvent<{ applicationIds: number[] }>();
