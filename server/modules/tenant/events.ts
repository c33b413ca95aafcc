import { domainEvent } from '../../events';

/** Emitted after it is saved. The transaction's `today` is still that of the old zone. */
export const timeZoneSet = domainEvent<{ timeZone: string }>();
