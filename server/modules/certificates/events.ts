import { domainEvent } from '../../events';

interface Holders {
  holders: { person_id: number; activity_id: number }[];
}

/** These people had no valid certificate, and now have one. A reissue with other hours is not among them. */
export const certificatesGranted = domainEvent<Holders>();

export const certificatesRevoked = domainEvent<Holders>();
