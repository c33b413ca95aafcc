import { MEGABYTE } from '../bytes';
import { type ApplicationStatus, isAccepted } from './applications';

/** Where a signed contract stands. */
export const REVIEW_STATES = ['uploaded', 'approved', 'rejected'] as const;

export type ReviewState = (typeof REVIEW_STATES)[number];

/** The state of a volunteering's latest signed contract. */
export const UPLOAD_STATUSES = ['none', ...REVIEW_STATES] as const;

export type UploadStatus = (typeof UPLOAD_STATUSES)[number];

export const AGREEMENT_LIMITS = {
  hours: 2000,
  tasks: 50,
  task: 200,
  megabytes: 20,
  fileName: 150,
  /** Of each kind, generated and signed, in one volunteering. */
  versions: 20,
  reason: 1000,
} as const;

export const MAX_CONTRACT_BYTES = AGREEMENT_LIMITS.megabytes * MEGABYTE;

interface Standing {
  status_postulation: ApplicationStatus;
  cancelled: boolean;
}

/** Once someone has left, or the activity is called off, the agreement is only history. */
export const isInForce = ({ status_postulation, cancelled }: Standing) =>
  isAccepted(status_postulation) && !cancelled;

/** Why no contract can be generated or uploaded, if none can. */
export function signingRefusal(row: Standing & { awaits_consent: boolean }) {
  if (!isInForce(row)) return 'agreement_over';

  return row.awaits_consent ? 'agreement_needs_consent' : null;
}

export function uploadRefusal(
  row: Parameters<typeof signingRefusal>[0] & { upload_status: UploadStatus },
) {
  return signingRefusal(row) ?? (row.upload_status === 'approved' ? 'contract_approved' : null);
}

/** What a row says of its contract. Having none is no fault where the activity asks for none. */
export const contractLabelOf = (row: {
  upload_status: UploadStatus;
  requires_contract: boolean;
}) => (row.upload_status === 'none' && !row.requires_contract ? 'optional' : row.upload_status);
