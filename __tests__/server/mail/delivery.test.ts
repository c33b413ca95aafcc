import { sql } from 'kysely';

import { ownerOf } from '@server/db/database';
import { queueSchema } from '@server/jobs/job';
import { queueMail } from '@server/modules/mail';

import { dataOf, setPassword, tokenIn, useApp } from '../../support/server';
import { APPLICANT, registrationDesk } from '../registrations/scene';
import { MailServer } from './mail-server';

const smtp = new MailServer();
const app = useApp({ mailer: smtp.mailer });

beforeEach(async () => {
  smtp.received = [];
  await smtp.start();
});

afterAll(() => smtp.stop());

/** The queue goes by the database's clock, so its waits are cut short in its own table. */
async function retryNow() {
  const owner = ownerOf(app.engine);
  const jobs = sql.id(await queueSchema(owner), 'job');

  const { rows } =
    await sql`update ${jobs} set start_after = now() - interval '1 second' where state = 'retry' returning id`.execute(
      owner,
    );
  await app.jobs.runDue();

  return rows.length;
}

async function invited(traits = {}, settings = {}) {
  const tenant = await app.tenant(settings);
  const [admin, person] = [await tenant.member('admin'), await tenant.person('user', traits)];

  await dataOf(admin.post('admin/people/invite', { ids: [person.id] }));

  const mails = () => dataOf(admin.get('admin/mail'));
  const resend = async () =>
    dataOf(admin.post('admin/mail/resend', { ids: (await mails()).map(({ id }) => id) }));

  return { tenant, admin, person, mails, resend };
}

test('registration succeeds while the mail server is down, and its mail arrives once it is back', async () => {
  const { tenant, admin, register } = await registrationDesk(app, ['auto_confirm']);
  await smtp.stop();

  expect((await register()).outcome).toBe('200');
  await app.jobs.runDue();

  expect(await dataOf(admin.get('admin/mail'))).toMatchObject([
    { state: 'retrying', attempts: 1, last_error: expect.stringContaining('ECONNREFUSED') },
  ]);

  await smtp.start();
  await retryNow();

  expect(smtp.received).toMatchObject([{ recipients: [APPLICANT.email] }]);
  expect(await dataOf(admin.get('admin/mail'))).toMatchObject([
    { state: 'sent', last_error: null },
  ]);
  expect((await setPassword(tenant, APPLICANT, tokenIn(smtp.received[0]))).outcome).toBe('200');
});

test('a permanent refusal is not retried: admins see it, correct the address and resend', async () => {
  const { admin, person, mails, resend } = await invited();
  smtp.refusals.set(person.email, 550);

  await app.jobs.runDue();

  expect(await retryNow()).toBe(0);
  expect(await dataOf(admin.get('admin/mail', { 'filter[state]': 'failed' }))).toMatchObject([
    {
      kind: 'invitation',
      email: person.email,
      attempts: 1,
      last_error: expect.stringContaining('550 No mailbox'),
    },
  ]);

  await admin.patch(`admin/people/${person.id}`, { email: 'corregido@example.test' });
  expect(await resend()).toEqual({ changed: 1 });
  await app.jobs.runDue();

  expect(await mails()).toMatchObject([{ state: 'sent' }]);
  expect(await resend()).toEqual({ changed: 0 });
  await app.jobs.runDue();

  expect(smtp.received).toMatchObject([{ recipients: ['corregido@example.test'] }]);
});

test('a temporary refusal holds up no other mail, ends as failed, and keeps the address out of the log', async () => {
  const [full, fine] = [await invited(), await invited()];
  smtp.refusals.set(full.person.email, 452);

  await app.jobs.runDue();
  expect(smtp.received).toMatchObject([{ recipients: [fine.person.email] }]);

  while ((await retryNow()) > 0);

  expect(await full.mails()).toMatchObject([{ state: 'failed', attempts: 12 }]);
  expect(app.logs.join()).toContain('job failed');
  expect(app.logs.join()).not.toContain(full.person.email);
});

test('mail that is resent while a retry is waiting arrives once', async () => {
  const { person, resend } = await invited();
  smtp.refusals.set(person.email, 452);
  await app.jobs.runDue();

  smtp.refusals.clear();
  await resend();
  await app.jobs.runDue();

  expect(await retryNow()).toBe(1);
  expect(smtp.received).toHaveLength(1);
});

test('a change that is rolled back sends nothing', async () => {
  const tenant = await app.tenant();
  const [undone, kept] = [await tenant.person(), await tenant.person()];

  const failing = tenant.transact(async (tx) => {
    await queueMail(tx, 'invitation', [{ person_id: undone.id }]);
    throw new Error('undone');
  });

  await expect(failing).rejects.toThrow('undone');
  await tenant.transact((tx) => queueMail(tx, 'invitation', [{ person_id: kept.id }]));
  await app.jobs.runDue();

  expect(smtp.received).toMatchObject([{ recipients: [kept.email] }]);
});

test('someone who is deactivated before their mail goes out is sent nothing', async () => {
  const { admin, person, mails } = await invited();

  await admin.post(`admin/people/${person.id}/deactivate`);
  await app.jobs.runDue();

  expect(smtp.received).toEqual([]);
  expect(await mails()).toMatchObject([{ state: 'failed' }]);
});

test('a name with a line break, HTML or a placeholder stays text in headers and body', async () => {
  const typed = 'Ana\r\nBcc: x@example.test, "<img src=x>" {{programme}} $t(footer)';
  const shown = typed.replace('\r\n', ' ');
  const { person } = await invited({ name: typed }, { name: typed });

  await app.jobs.runDue();
  const [{ recipients, headers, from, to, subject, text, html }] = smtp.received;

  expect(recipients).toEqual([person.email]);
  expect(headers.has('bcc')).toBe(false);
  expect(to.value).toEqual([{ name: `${shown} Prueba`, address: person.email }]);
  expect(from.value).toMatchObject([{ name: shown }]);
  expect(subject).toBe(`Te invitamos al voluntariado de ${shown}`);
  expect(text).toContain(`Hola, ${shown}:`);
  expect(html).toContain('&#60;img src=x&#62;');
  expect(html).not.toContain('<img');
});
