import type { AuditAction, AuditSubject } from '@contract/rules/audit';

type Edit = 'created' | 'updated' | 'deleted';

/** A kind compiles only once the trail's screen has words for both of its halves. */
type Kinds<Actions extends Record<AuditSubject, AuditAction>> = {
  [Subject in AuditSubject]: `${Subject}.${Actions[Subject]}`;
}[AuditSubject];

/** What can happen to each subject, as in `hours.validated`. */
export type AuditKind = Kinds<{
  activity:
    | Edit
    | 'duplicated'
    | 'postponed'
    | 'cancelled'
    | 'announced'
    | 'messaged'
    | 'closedOut'
    | 'exported';
  agreement: 'updated' | 'exported';
  application: 'added' | 'decided' | 'corrected' | 'exported';
  attempts: 'reset';
  attendance: 'marked' | 'cleared';
  audit: 'exported';
  banner: Edit;
  case: 'removed' | 'dismissed';
  catalogue: 'updated';
  cause: Edit;
  certificate: 'issued' | 'revoked' | 'restored' | 'exported';
  chat: 'deleted';
  comment: 'hidden' | 'restored';
  company: Edit;
  contract: 'uploaded' | 'approved' | 'rejected' | 'deleted' | 'exported';
  experience: 'approved' | 'hidden';
  filter: Edit;
  guide: Edit | 'duplicated' | 'attached' | 'detached';
  hours: 'entered' | 'validated' | 'rejected' | 'corrected' | 'voided' | 'exported';
  impact: 'updated' | 'deleted';
  import: 'uploaded' | 'adjusted' | 'confirmed' | 'discarded' | 'exported';
  initiative: Edit;
  key: 'created' | 'revoked';
  mail: 'resent';
  message: 'retracted';
  organization: Edit | 'suspended' | 'reinstated';
  person:
    | 'created'
    | 'updated'
    | 'invited'
    | 'linked'
    | 'scored'
    | 'muted'
    | 'unmuted'
    | 'deactivated'
    | 'reactivated'
    | 'exported'
    | 'erased';
  plan: 'granted' | 'approved' | 'declined' | 'ended' | 'described';
  post: 'updated' | 'deleted' | 'hidden' | 'restored';
  proposal: 'submitted' | 'withdrawn' | 'published' | 'returned';
  questions: 'updated';
  rate: 'updated';
  registration: 'approved' | 'rejected' | 'deleted';
  report: 'exported';
  representative: 'invited' | 'removed';
  request: 'submitted' | 'withdrawn' | 'done' | 'declined';
  room: 'closed' | 'opened';
  roster: 'invited' | 'reminded' | 'stopped' | 'coded' | 'exported';
  shift: Edit | 'postponed' | 'cancelled';
  signatory: 'updated';
  skill: Edit;
  sso: 'updated' | 'deleted' | 'unlinked';
  tag: Edit;
  template: 'updated' | 'deleted';
  tenant: 'updated';
  tutorial: Edit;
  twoStep: 'required' | 'waived' | 'reset';
}>;
