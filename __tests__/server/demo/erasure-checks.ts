import { unzipSync } from 'fflate';
import { sql } from 'kysely';

import { addDays } from '@contract/time';
import { uploadContract } from '@server/modules/agreements';
import { updatePerson } from '@server/modules/people';
import { mentionColumns } from '@server/modules/privacy/rules';

import { dataOf } from '../../support/server';
import { PDF } from '../../support/server/guides';
import { TestTenant } from '../../support/server/tenant';
import { erase, PERSON, TRACES } from '../privacy/scene';
import { placesHolding } from '../privacy/search';

/** Erasing people who have two years of history. It leaves the demo without its accounts. */
export function checkErasure(app, settings) {
  const tenant = new TestTenant(app, settings);

  const account = async (email) => {
    const { id, role } = (await tenant.rows('people')).find((person) => person.email === email);

    return tenant.signIn({ kind: 'person', id, role, email });
  };

  /** Someone else names them in each kind of text, in one row of each. */
  const mentionEverywhere = () =>
    tenant.transact(async ({ db }) => {
      const words = ` Gracias,\nZACARIAS xicotencatl (${PERSON.email}) y Xicoténcatl, Zacarías.`;

      for (const [table, columns] of mentionColumns()) {
        for (const name of columns) {
          const [target, column] = [sql.table(table), sql.ref(name)];
          const { rows } = await sql`
            select ctid::text, pg_typeof(${column})::text as type from ${target}
            where ${column} is not null limit 1`.execute(db);

          if (rows[0]?.type === 'text')
            await sql`update ${target} set ${column} = ${column} || ${words} where ctid = ${rows[0].ctid}::tid`.execute(
              db,
            );
        }
      }

      await db
        .updateTable('applications')
        .set({
          answers: JSON.stringify([{ id: 1, name: 'Con quién', type: 'text', values: [words] }]),
        })
        .execute();
    });

  test('a person takes their data; erased, they are nowhere, and past figures stand', async () => {
    app.clock.set(new Date().toISOString());

    const admin = await account('admin@demo.test');
    const volunteer = await account('volunteer@demo.test');
    const own = async (table) =>
      (await tenant.rows(table)).filter(({ person_id }) => person_id === volunteer.id);

    await tenant.transact((tx) => updatePerson(tx, volunteer.id, PERSON));
    await dataOf(volunteer.post('privacy/requests', { kind: 'erasure', details: 'Soy Zacarías' }));
    await dataOf(admin.post(`admin/people/${volunteer.id}/sign-in-link`, {}));
    await mentionEverywhere();

    const today = await tenant.transact(async (tx) => tx.today);
    const signed = Buffer.concat([Buffer.from(PDF), Buffer.from('\n% Zacarías Xicoténcatl')]);
    const activity = await tenant.activity({
      organization_id: await tenant.organization(),
      deadline: addDays(today, 5),
      activity_from: `${addDays(today, 7)}T09:00:00-06:00`,
      activity_to: `${addDays(today, 7)}T14:00:00-06:00`,
    });
    await uploadContract(
      { ...app.seeding, tenant: tenant.settings, actor: admin, transact: tenant.transact },
      { id: await tenant.seat(volunteer, activity), file: new File([signed], 'Zacarías.pdf') },
    );

    const archive = unzipSync((await volunteer.get('privacy/data')).bytes);
    const json = Buffer.from(archive['data.json']).toString();
    const { data } = JSON.parse(json);

    expect(data.people).toEqual([expect.objectContaining(PERSON)]);
    expect(data.hour_entries).toHaveLength((await own('hour_entries')).length);
    expect(data.applications.at(-1).activity).toEqual(expect.any(String));
    expect(
      Buffer.from(
        archive[
          `files/${data.contracts.find(({ file_name }) => file_name === 'Zacarías.pdf').file}`
        ],
      ),
    ).toEqual(signed);
    expect(json).not.toMatch(/_hash|@demo\.test/);

    const period = { from: addDays(today, -700), to: addDays(today, -1) };
    const figures = () =>
      Promise.all([
        dataOf(admin.get('admin/reports/summary', period)),
        dataOf(admin.get('admin/reports/breakdown', { ...period, by: 'area' })),
        dataOf(admin.get('admin/reports/breakdown', { ...period, by: 'month' })),
      ]);

    const before = await figures();
    const [certificate] = data.certificates;

    expect(data.hour_entries.some(({ state, day }) => state === 'validated' && day < today)).toBe(
      true,
    );
    expect(await placesHolding(app, tenant.id, TRACES)).toEqual(
      expect.arrayContaining([
        'people',
        'posts',
        'comments',
        'chat_messages',
        'contracts',
        'file store',
      ]),
    );

    expect(await dataOf(erase(admin, volunteer))).toEqual({ changed: 1 });
    await app.deliverMail();

    expect(await placesHolding(app, tenant.id, TRACES)).toEqual([]);
    expect(await figures()).toEqual(before);
    expect([await own('posts'), await own('chat_messages'), await own('mails')]).toEqual([
      [],
      [],
      [],
    ]);
    expect(await own('privacy_requests')).toMatchObject([{ state: 'done', details: '' }]);
    expect((await tenant.rows('certificates')).map(({ code }) => code)).not.toContain(
      certificate.code,
    );
    expect((await volunteer.get('privacy')).outcome).toBe('401 unauthenticated');
  }, 60_000);

  test('each other demo role can be erased, and the programme’s files stay', async () => {
    app.clock.set(new Date().toISOString());

    const admin = await tenant.member('admin');
    const sharedFiles = async () =>
      (await tenant.rows('files')).filter(({ purpose }) =>
        /activity|lesson|banner|result/.test(purpose),
      ).length;
    const before = await sharedFiles();

    for (const email of ['captain', 'manager', 'articulator', 'premium', 'admin'].map(
      (role) => `${role}@demo.test`,
    ))
      expect(await dataOf(erase(admin, await account(email)))).toEqual({ changed: 1 });
    await app.deliverMail();

    expect(await placesHolding(app, tenant.id, ['manager@demo.test', 'admin@demo.test'])).toEqual(
      [],
    );
    expect(await sharedFiles()).toBe(before);
  }, 60_000);
}
