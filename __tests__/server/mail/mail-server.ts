import { once } from 'node:events';

import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

import { smtpMailer } from '@server/mail/smtp';

/** A real SMTP server on a free local port, which it keeps when it is stopped and started. */
export class MailServer {
  /** Parsed messages, each with the `recipients` of its envelope. */
  received = [];
  /** The reply code with which each of these addresses is refused. */
  refusals = new Map<string, number>();

  readonly mailer = {
    send: (message) => smtpMailer(`smtp://127.0.0.1:${this.port}`).send(message),
  };

  private port = 0;
  private smtp;

  async start() {
    this.smtp ??= new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,

      onRcptTo: ({ address }, _, done) => {
        const responseCode = this.refusals.get(address);

        done(
          responseCode && Object.assign(new Error(`No mailbox for ${address}`), { responseCode }),
        );
      },

      onData: async (stream, { envelope }, done) => {
        const recipients = envelope.rcptTo.map(({ address }) => address);

        this.received.push({ ...(await simpleParser(stream)), recipients });
        done();
      },
    });

    const { server } = this.smtp;

    if (!server.listening) await once(server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = server.address().port;
  }

  async stop() {
    await new Promise((resolve) => this.smtp.close(resolve));
    this.smtp = undefined;
  }
}
