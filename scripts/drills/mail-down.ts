import assert from 'node:assert/strict';
import { once } from 'node:events';

import { SMTPServer } from 'smtp-server';

import { ADMIN, foundCompany } from './company';
import { type Drill, freePort, LOOPBACK, until } from './yard';

export const mailDown: Drill = async (yard) => {
  const port = await freePort();
  const env = { DATA_DIR: yard.folder(), SMTP_URL: `smtp://${LOOPBACK}:${port}` };

  const first = await yard.serve(env);
  const admin = await foundCompany(yard, env, first.url);

  const mailIs = (state: string, url: string) =>
    until(state, async () => (await admin.succeed(url, 'admin/mail')).data[0]?.state === state);

  await admin.succeed(first.url, 'sendResetLinkEmail', { email: ADMIN.email });
  await mailIs('retrying', first.url);
  assert.equal(await first.stop(), 0);

  let received = 0;
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onData(message, _, done) {
      received += 1;
      message.on('end', done).resume();
    },
  });

  await once(smtp.listen(port, LOOPBACK), 'listening');
  yard.atEnd(() => smtp.close());

  await mailIs('sent', (await yard.serve(env)).url);
  assert.equal(received, 1);

  return 'the mail waited in sight of the admin, outlived a restart and went once';
};
