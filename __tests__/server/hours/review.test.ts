import { dataOf, day, useApp } from '../../support/server';
import { seatedVolunteer } from './scene';

const app = useApp();

test('validated hours name their validator, and their owner can no longer touch them', async () => {
  const { volunteer, admin, log, edit, review, history } = await seatedVolunteer(app);
  const { id } = await dataOf(log());

  expect(await dataOf(review('validate', [id]))).toEqual({ changed: 1 });
  expect(await dataOf(review('validate', [id]))).toEqual({ changed: 0 });

  expect((await edit(id, { hours: 8 })).outcome).toBe('409 hours_locked');
  expect((await volunteer.delete(`activityHours/${id}`)).outcome).toBe('409 hours_locked');
  expect((await history()).data).toMatchObject([
    { hours: 1, state: 'validated', validated_to: admin.id },
  ]);
});

test('nobody validates or corrects their own hours, even in a batch', async () => {
  const { tenant, admin, activity, log, review, history } = await seatedVolunteer(app);
  await tenant.seat(admin, activity);
  const pending = await tenant.hours(admin, activity);
  const validated = await tenant.hours(admin, activity, {
    validatedBy: await tenant.person('admin'),
  });
  const { id } = await dataOf(log());

  expect((await review('validate', [id, pending])).outcome).toBe('403 own_hours');
  expect(
    (await admin.post(`admin/hours/${validated}/correct`, { hours: 9, reason: 'Fueron más' }))
      .outcome,
  ).toBe('403 own_hours');
  expect((await history()).totals.validated).toBe(0);
});

test('a rejection carries its reason, and an edit sends the entry back for review', async () => {
  const { log, edit, review, history } = await seatedVolunteer(app);
  const { id } = await dataOf(log());

  expect((await review('reject', [id], { reason: ' ' })).body.errors).toHaveProperty('reason');
  await dataOf(review('reject', [id]));

  expect((await history()).data).toMatchObject([
    { state: 'rejected', reason: 'No coincide', validated_to: null },
  ]);
  expect((await review('validate', [id])).outcome).toBe('409 hours_not_pending');
  expect(await dataOf(edit(id, { hours: 2 }))).toMatchObject({
    state: 'pending',
    reason: null,
    hours: 2,
  });
});

test('a validation refuses an entry that changed since the manager read it', async () => {
  const { log, edit, review } = await seatedVolunteer(app);
  const { id, revision } = await dataOf(log());
  await dataOf(edit(id, { hours: 8 }));

  expect((await review('validate', [id], { seen: [{ id, revision }] })).outcome).toBe(
    '409 hours_changed',
  );
});

test('an edit that races a validation cannot change validated hours', async () => {
  const { log, edit, review, history } = await seatedVolunteer(app);

  for (let round = 0; round < 15; round += 1) {
    const { id, revision } = await dataOf(log({ hours: 0.25 }));

    const replies = await Promise.all([
      review('validate', [id], { seen: [{ id, revision }] }),
      edit(id, { hours: 1 }),
    ]);
    const { state, hours } = (await history()).data.find((entry) => entry.id === id);

    expect([
      ['200', '409 hours_locked', 'validated', 0.25],
      ['409 hours_changed', '200', 'pending', 1],
    ]).toContainEqual([...replies.map(({ outcome }) => outcome), state, hours]);
  }
});

test('a correction changes the total, and the original stays on record', async () => {
  const { tenant, volunteer, admin, activity, history } = await seatedVolunteer(app);
  const id = await tenant.hours(volunteer, activity, { hours: 5, validatedBy: admin });
  const correct = (fields) =>
    admin.post(`admin/hours/${id}/correct`, { reason: 'Salió antes', ...fields });

  await dataOf(correct({ hours: 4 }));
  await dataOf(correct({ hours: 3, activity_day: day(-1) }));
  expect((await correct({ hours: 3, activity_day: day(1) })).status).toBe(422);

  expect(await history()).toMatchObject({
    data: [{ hours: 3, original_hours: 5, activity_day: day(-1), reason: 'Salió antes' }],
    totals: { validated: 3 },
  });
  expect(await tenant.rows('hour_corrections')).toMatchObject([
    { previous_minutes: 300 },
    { previous_minutes: 240 },
  ]);
});

test('only validated hours can be corrected or voided, and voided ones stay as they are', async () => {
  const { admin, log, edit, review, history } = await seatedVolunteer(app);
  const { id } = await dataOf(log());

  expect((await review('void', [id])).outcome).toBe('409 hours_not_validated');
  expect(
    (await admin.post(`admin/hours/${id}/correct`, { hours: 2, reason: 'Fueron más' })).outcome,
  ).toBe('409 hours_not_validated');

  await dataOf(review('validate', [id]));
  await dataOf(review('void', [id]));

  expect((await edit(id)).outcome).toBe('409 hours_locked');
  expect(await history()).toMatchObject({
    data: [{ state: 'voided', hours: 1, reason: 'No coincide' }],
    totals: { validated: 0 },
  });
});
