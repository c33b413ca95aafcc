import { dataOf, faultyFields, useApp } from '../../support/server';
import { apply, inboxOf, withdraw } from '../../support/server/participation';
import { scene, WAIT } from './scene';

const app = useApp();

describe('an articulator', () => {
  test('adding 4 people to 3 free seats adds nobody, is told why, and may put the whole group in line', async () => {
    const { people, places, addGroup, setQuota } = await scene(app, { quota: 3 }, 4);

    const refused = await addGroup(people);
    expect(refused.outcome).toBe('409 party_too_large');
    expect(refused.body.message).toContain('libres: 3; personas: 4');
    expect(await places()).toEqual(['out', 'out', 'out', 'out']);

    expect(await dataOf(addGroup(people, WAIT))).toMatchObject({ added: 4, waitlisted: true });
    expect(await places()).toEqual([1, 1, 1, 1]);

    await setQuota(4);
    expect(await places()).toEqual(['seat', 'seat', 'seat', 'seat']);
  });

  test('is refused someone else’s dependent, and lists only their own', async () => {
    const { tenant, articulator, people, addGroup, rows } = await scene(app, {}, 1);
    const other = await tenant.person('user-articulator');
    const stranger = await tenant.person('user', { articulator_id: other.id });

    expect((await addGroup([people[0], stranger])).outcome).toBe('403 not_your_dependent');
    expect(await rows()).toEqual([]);
    expect(
      await dataOf(articulator.get(`dependentUsers/${tenant.id}/${articulator.id}`)),
    ).toMatchObject([{ id: people[0].id, email: people[0].email }]);
  });

  test('is told who cannot join and why, and then nobody is added', async () => {
    const { tenant, activity, people, addGroup, places } = await scene(app, {}, 3);
    await apply(people[0], activity);
    await tenant.application(people[2], activity, 3);

    const reply = await addGroup(people);

    expect(reply.outcome).toBe('409 nobody_added');
    expect(faultyFields(reply)).toEqual(['dependent_users[0]', 'dependent_users[2]']);
    expect(await places()).toEqual(['seat', 'out', 'out']);
  });

  test.each([
    [{ deadline: '2026-03-01' }, '409 deadline_passed'],
    [{ hidden_button: true }, '409 by_invitation'],
  ])('is bound like anyone by %j', async (plan, outcome) => {
    const { activity, people, addGroup } = await scene(app, plan, 1);

    expect((await addGroup(people)).outcome).toBe(outcome);
    expect((await apply(people[0], activity)).outcome).toBe(outcome);
  });

  test('gives a seat that stays unconfirmed until its holder consents and answers', async () => {
    const form = { fields: [{ name: 'Talla', type: 'text', isRequired: true }] };
    const {
      tenant,
      activity,
      people: [person],
      addGroup,
      rows,
    } = await scene(app, { form, terms_and_conditions: 'Con casco' }, 1);
    const confirm = (fields) =>
      person.post('activity/confirm', { user_id: person.id, activity_id: activity.id, ...fields });
    const [{ id }] = activity.form.fields;

    expect((await addGroup([person])).body.message).toBe('Voluntarios agregados exitosamente.');
    expect(await rows()).toMatchObject([
      { status_postulation: 2, pending_confirmation: 'consent' },
    ]);
    expect((await inboxOf(tenant, person)).data).toMatchObject([
      { title: 'Arturo Prueba te sumó a «Reforestación»' },
    ]);

    expect(faultyFields(await confirm({}))).toEqual(['policy_accept']);
    expect(faultyFields(await confirm({ policy_accept: true }))).toEqual([`forms.q${id}`]);

    await dataOf(confirm({ policy_accept: true, forms: [{ id, value: 'M' }] }));
    expect(await rows()).toMatchObject([
      { pending_confirmation: null, response: [{ value: 'M' }] },
    ]);
    expect(await tenant.rows('applications')).toMatchObject([{ accepted_terms: 'Con casco' }]);
  });
});

describe('a manager adding people by hand', () => {
  test('seats all of them or none, past the deadline and without a review', async () => {
    const { admin, activity, people, places } = await scene(
      app,
      { quota: 2, acceptance: 'review', deadline: '2026-03-01' },
      3,
    );
    const add = (group) =>
      admin.post(`admin/activities/${activity.id}/people`, { people: group.map(({ id }) => id) });

    expect((await add(people)).outcome).toBe('409 not_enough_seats');
    expect((await add([admin])).outcome).toBe('403 own_application');
    expect(await places()).toEqual(['out', 'out', 'out']);

    expect(await dataOf(add(people.slice(1)))).toEqual({ changed: 2 });
    expect(await places()).toEqual(['out', 'seat', 'seat']);
  });

  test('keeps what an applicant wrote, and cannot bring back someone who withdrew', async () => {
    const { admin, activity, people, rows } = await scene(app, { acceptance: 'review' }, 2);
    const add = ({ id }) => admin.post(`admin/activities/${activity.id}/people`, { people: [id] });

    for (const person of people)
      await apply(person, activity, { postulation_reason: 'Vivo cerca' });
    await withdraw(people[1], activity);

    await dataOf(add(people[0]));
    expect((await add(people[1])).outcome).toBe('409 application_withdrawn');
    expect((await rows())[0]).toMatchObject({
      status_postulation: 2,
      postulation_reason: 'Vivo cerca',
      pending_confirmation: null,
    });
  });
});
