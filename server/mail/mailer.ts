interface Mailbox {
  name: string;
  address: string;
}

export interface MailAttachment {
  filename: string;
  contentType: string;
  content: string;
}

export interface Message {
  from: Mailbox;
  to: Mailbox;
  subject: string;
  text: string;
  html: string;
  headers?: Record<string, string>;
  attachments?: MailAttachment[];
}

export interface Mailer {
  send(message: Message): Promise<void>;
  /** For one that keeps what it sends: removes what was sent from a host until a moment. */
  forget?(host: string, until: Date): Promise<void>;
}

/** The receiving server said no to this message, and would say so again. */
export class MailRejected extends Error {}
