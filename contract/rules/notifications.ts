/** What people can choose to get no mail about. */
export const MAIL_TOPICS = [
  'applications',
  'changes',
  'reminders',
  'hours',
  'surveys',
  'announcements',
  'messages',
  'comments',
  'plan',
  'agreements',
  'proposals',
  'digest',
] as const;

export type MailTopic = (typeof MAIL_TOPICS)[number];

/** Each kind of notification, with the topic of its mail. One without a topic is always mailed. */
export const TOPICS = {
  received: 'applications',
  waitlisted: 'applications',
  selected: 'applications',
  notSelected: 'applications',
  promoted: 'applications',
  promotedToReview: 'applications',
  added: 'applications',
  addedToLine: 'applications',
  certified: 'applications',
  seatGivenUp: 'applications',
  reminder: 'reminders',
  changed: 'changes',
  datesChanged: null,
  postponed: null,
  cancelled: null,
  reinstated: null,
  slotBooked: 'applications',
  slotPromoted: 'applications',
  slotGivenUp: 'applications',
  slotsAdded: 'applications',
  leadNamed: 'applications',
  slotRelocated: 'changes',
  slotMoved: null,
  slotPostponed: null,
  slotCancelled: null,
  hoursValidated: 'hours',
  hoursRejected: 'hours',
  hoursCorrected: 'hours',
  hoursVoided: 'hours',
  surveyDue: 'surveys',
  announcement: 'announcements',
  message: 'messages',
  postCommented: 'comments',
  profileCommented: 'comments',
  planStarted: 'plan',
  planDeclined: 'plan',
  planCancelled: 'plan',
  planEnded: 'plan',
  proposalSubmitted: 'proposals',
  proposalPublished: 'proposals',
  proposalReturned: 'proposals',
  organizationSuspended: 'proposals',
  organizationReinstated: 'proposals',
  commitmentChanged: 'agreements',
  contractDue: 'agreements',
  contractUploaded: 'agreements',
  contractApproved: 'agreements',
  contractRejected: 'agreements',
  requestAnswered: null,
  digest: 'digest',
} satisfies Record<string, MailTopic | null>;

export type NotificationKind = keyof typeof TOPICS;

/** Their mail carries the person's seats in the activity as calendar events. */
export const CALENDAR_KINDS: NotificationKind[] = [
  'selected',
  'notSelected',
  'promoted',
  'added',
  'seatGivenUp',
  'changed',
  'datesChanged',
  'postponed',
  'cancelled',
  'reinstated',
  'slotBooked',
  'slotPromoted',
  'slotGivenUp',
  'slotsAdded',
  'slotRelocated',
  'slotMoved',
  'slotPostponed',
  'slotCancelled',
];

/** Their subject is one version of a contract. */
export const CONTRACT_KINDS: NotificationKind[] = [
  'contractUploaded',
  'contractApproved',
  'contractRejected',
];

/** What a manager writes to many people at once. */
export const MESSAGE_KINDS = ['message', 'announcement', 'postponed', 'cancelled'] as const;

export type MessageKind = (typeof MESSAGE_KINDS)[number];

/** A postponement or a cancellation is a fact that people must keep seeing. */
export const isRetractable = (kind: MessageKind) => kind === 'message' || kind === 'announcement';

/** Whom a message to an activity's people goes to. */
export const GROUPS = ['accepted', 'enrolled', 'waiting'] as const;

export type Group = (typeof GROUPS)[number];
