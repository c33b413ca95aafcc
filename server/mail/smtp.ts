import { createTransport } from 'nodemailer';

import { errorCodeOf } from '../start-error';
import { type Mailer, MailRejected } from './mailer';

const TIMEOUT_MS = 20_000;

/** A wrong password also gets a 5xx, but the operator can mend that while the mail waits. */
function isPermanent(error: unknown): error is Error {
  const isAboutMessage = ['EENVELOPE', 'EMESSAGE'].includes(errorCodeOf(error) ?? '');

  return (
    isAboutMessage &&
    error instanceof Error &&
    'responseCode' in error &&
    Number(error.responseCode) >= 500
  );
}

export function smtpMailer(url: string, sender?: string): Mailer {
  const transport = createTransport({
    url,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
    disableFileAccess: true,
    disableUrlAccess: true,
  });

  return {
    async send({ from, ...message }) {
      try {
        await transport.sendMail({
          ...message,
          from: { name: from.name, address: sender ?? from.address },
        });
      } catch (error) {
        throw isPermanent(error) ? new MailRejected(error.message) : error;
      }
    },
  };
}
