import { dataOf, useApp } from '../../support/server';
import { csv, HEADER, newScene } from '../roster/scene';
import { erase, PERSON, TRACES } from './scene';
import { placesHolding } from './search';

const app = useApp();

test('erasure reaches registrations, kept faulty rows and files that wait to be imported', async () => {
  const { tenant, admin, upload, imported } = await newScene(app);
  const person = await tenant.person('user', { ...PERSON, employee_number: '77' });
  const line = `77,${PERSON.name},${PERSON.surname},${PERSON.email},Ventas`;

  await imported(
    csv(`${HEADER},birthday`, `${line},ayer`, '78,Eva,Luna,eva@example.test,Ventas,'),
    { skip_errors: true },
  );
  await upload(csv(HEADER, line));
  await tenant.transact(({ db, now }) =>
    db
      .insertInto('registrations')
      .values({
        ...PERSON,
        search_text: 'zacarias',
        phone: '',
        kind: 'employee',
        business_name: '',
        id_number: '',
        answers: '[]',
        locale: 'es-MX',
        state: 'rejected',
        created_at: now,
      })
      .execute(),
  );

  expect(await placesHolding(app, tenant.id, TRACES)).toEqual(
    expect.arrayContaining(['import_rows', 'registrations', 'file store']),
  );

  await dataOf(erase(admin, person));
  await app.deliverMail();

  expect(await placesHolding(app, tenant.id, TRACES)).toEqual([]);
  expect(await tenant.rows('imports')).toMatchObject([{ state: 'done' }]);
});

test('only the whole name is taken out of others’ text, and only in its tenant', async () => {
  const [tenant, other] = [await app.tenant(), await app.tenant()];
  const title = 'Rosa Peña-O’Neil, Rosa, Primorosa Peña-O’Neil y rosa pena o’neil';
  const person = await tenant.person('user', { name: 'Rosa', surname: "Peña-O'Neil" });

  for (const each of [tenant, other]) await each.activity({ title });
  await dataOf(erase(await tenant.member('admin'), person));

  expect((await tenant.rows('activities'))[0].title).toBe('[…], Rosa, Primorosa Peña-O’Neil y […]');
  expect((await other.rows('activities'))[0].title).toBe(title);
});

test('the erased cannot be brought back, and erasing twice changes nothing', async () => {
  const tenant = await app.tenant();
  const [admin, person] = [await tenant.member('admin'), await tenant.person()];

  await dataOf(erase(admin, person));

  expect(await dataOf(erase(admin, person))).toEqual({ changed: 0 });
  expect((await admin.post(`admin/people/${person.id}/reactivate`)).outcome).toBe('404 not_found');
  expect((await admin.get(`admin/people/${person.id}/data`)).outcome).toBe('404 not_found');
  expect((await dataOf(admin.get('admin/people'))).map(({ id }) => id)).toEqual([admin.id]);
});

test('the last admin cannot be erased', async () => {
  const admin = await (await app.tenant()).member('admin');

  expect((await erase(admin, admin)).outcome).toBe('409 last_admin');
});
