import { adminHoursApi } from '@contract/api/admin/hours';

import { dataOf, day, TODAY, useApp } from '../../support/server';
import { at, codesOf, markOf, reforestation } from './scene';

const app = useApp();

describe('an activity with several shifts', () => {
  async function twoShifts() {
    const scene = await reforestation(app);
    const { captain, volunteer, activity, application } = scene;

    return {
      ...scene,
      yesterday: await scene.addShift(at('16:00', -1), at('18:00', -1)),
      mark: (slot_id, attendance) =>
        captain.post('admin/attendance', { ids: [application], slot_id, attendance }),
      log: (activity_day) =>
        volunteer.post('activityHours', {
          user_id: volunteer.id,
          activity_id: activity.id,
          hours: 1,
          activity_day,
          commentary: 'Planté encinos',
        }),
    };
  }

  test('credits each shift once, and taking one mark back leaves the other', async () => {
    const { mark, slotId, yesterday, entries } = await twoShifts();

    for (const slot of [slotId, yesterday, slotId]) await dataOf(mark(slot, 'attended'));
    expect(await entries()).toEqual(['3 validated', '2 validated']);

    await mark(slotId, null);
    expect(await entries()).toEqual(['3 voided', '2 validated']);
  });

  test('a no-show in one shift does not bar the others, and in all of them does', async () => {
    const { mark, log, slotId, yesterday, entries } = await twoShifts();

    await mark(yesterday, 'no-show');
    await mark(slotId, 'attended');
    expect(await entries()).toEqual(['3 validated']);

    await mark(slotId, 'no-show');
    expect((await log(TODAY)).outcome).toBe('409 was_no_show');
  });

  test('hours are typed only for a day that no shift has credited', async () => {
    const { mark, log, slotId, yesterday, entries } = await twoShifts();

    await mark(yesterday, 'attended');
    await dataOf(log(TODAY));
    expect((await log(day(-1))).outcome).toBe('409 hours_credited');

    expect((await dataOf(mark(slotId, 'attended'))).notes).toMatchObject([
      { note: 'already_logged' },
    ]);
    expect(await entries()).toEqual(['2 validated', '1 pending']);
  });

  test('a mark names its shift, which must have begun', async () => {
    const { mark, addShift } = await twoShifts();
    const tomorrow = await addShift(at('08:00', 1), at('11:00', 1));

    expect((await mark(undefined, 'attended')).outcome).toBe('409 name_the_shift');
    expect((await mark(tomorrow, 'attended')).outcome).toBe('409 not_begun');
  });

  test('the list shows one shift: by default the last that began', async () => {
    const { captain, activity, mark, yesterday } = await twoShifts();
    const path = `admin/activities/${activity.id}/attendance`;
    await mark(yesterday, 'no-show');

    expect(await dataOf(captain.get(path))).toMatchObject([{ attendance: null }]);
    expect(await dataOf(captain.get(`${path}?slot_id=${yesterday}`))).toMatchObject([
      { attendance: 'no-show' },
    ]);
  });
});

const instant = (time) => new Date(at(time)).toISOString();

describe('marks', () => {
  test('an arrival earns the slot’s length, and a check-out corrects that same entry', async () => {
    const { tenant, captain, volunteer, send, entries } = await reforestation(app);

    await send([markOf('in', '08:05', volunteer)]);
    expect(await entries()).toEqual(['3 validated']);

    const { people } = await send([markOf('out', '10:15', volunteer)]);
    expect(people).toMatchObject([
      { arrived_at: instant('08:05'), left_at: instant('10:15'), hours: 2.25 },
    ]);
    expect(await tenant.rows('hour_entries')).toMatchObject([
      { minutes: 135, validator_id: captain.id },
    ]);

    await send([markOf('back', '10:16', volunteer)]);
    expect(await entries()).toEqual(['3 validated']);

    await send([markOf('clear', '10:17', volunteer)]);
    expect(await entries()).toEqual(['3 voided']);
  });

  test('fixed hours beat the time checked in', async () => {
    const { volunteer, send, entries } = await reforestation(app, { estimated_hours: 4 });
    await send([markOf('in', '08:00', volunteer), markOf('out', '09:00', volunteer)]);

    expect(await entries()).toEqual(['4 validated']);
  });

  test('a slot of several days earns the time checked in, once someone leaves', async () => {
    const { volunteer, send, entries } = await reforestation(app, { activity_to: at('11:00', 3) });

    expect((await send([markOf('in', '08:00', volunteer)])).notes).toMatchObject([
      { note: 'no_duration' },
    ]);
    await send([markOf('out', '10:00', volunteer)]);
    expect(await entries()).toEqual(['2 validated']);
  });

  test('a check-out leaves alone what a manager corrected', async () => {
    const { tenant, captain, volunteer, send, entries } = await reforestation(app);
    await send([markOf('in', '08:00', volunteer)]);

    const [{ id }] = await tenant.rows('hour_entries');
    await dataOf(
      captain.call(adminHoursApi.correct, { id, hours: 5, reason: 'Descargó el camión' }),
    );
    await send([markOf('out', '09:00', volunteer)]);

    expect(await entries()).toEqual(['5 validated']);
  });

  test('two captains marking one person, one of them offline and late, give one attendance and one entry', async () => {
    const { tenant, volunteer, send, lead, roll, entries } = await reforestation(app);
    const offline = await lead();

    await send([markOf('in', '08:30', volunteer), markOf('out', '10:00', volunteer)]);
    await send([markOf('in', '08:00', volunteer)], offline);

    expect((await roll()).people).toMatchObject([
      { attendance: 'attended', arrived_at: instant('08:00') },
    ]);
    expect(await entries()).toEqual(['2 validated']);
    expect(
      (await tenant.rows('audit_log')).filter(({ kind }) => kind === 'attendance.marked'),
    ).toHaveLength(1);
  });

  test('two that race give one entry', async () => {
    const { volunteer, send, lead, entries } = await reforestation(app);
    const senders = [undefined, await lead(), await lead()];

    await Promise.all(senders.map((sender) => send([markOf('in', '08:00', volunteer)], sender)));

    expect(await entries()).toEqual(['3 validated']);
  });

  test('a late arrival beats the closing of the list, and a late undo does not beat a later arrival', async () => {
    const { volunteer, send, lead, entries } = await reforestation(app);

    await send([markOf('absent', '11:00', volunteer)]);
    await send([markOf('in', '08:30', volunteer)], await lead());
    await send(
      [markOf('in', '08:00', volunteer), markOf('clear', '08:01', volunteer)],
      await lead(),
    );

    expect(await entries()).toEqual(['3 validated']);
  });

  test('sent again they change nothing, not even after an undo', async () => {
    const { tenant, volunteer, send, roll } = await reforestation(app);
    const marks = [
      markOf('in', '08:00', volunteer),
      markOf('walk-in', '08:00', { name: 'Rosa', surname: 'Luna' }),
    ];

    const { accepted } = await send(marks);
    await send([markOf('clear', '08:01', volunteer)]);

    expect(await send(marks)).toMatchObject({ accepted, refused: [] });
    expect((await roll()).people.map(({ name, attendance }) => `${name} ${attendance}`)).toEqual([
      'Inés null',
      'Rosa attended',
    ]);
    expect(await tenant.rows('attendance_marks')).toHaveLength(3);
  });

  test('each is refused by itself, with its reason', async () => {
    const { tenant, volunteer, send, entries } = await reforestation(app);
    const foreigner = await (await app.tenant()).person();

    const receipt = await send([
      markOf('in', '08:00', await tenant.person()),
      markOf('in', '08:00', foreigner),
      markOf('walk-in', '08:00', foreigner),
      markOf('out', '08:00', { follows: 'nothing' }),
      { ...markOf('in', '08:00', volunteer), at: at('08:00', -1) },
      markOf('in', '08:00', volunteer),
    ]);

    expect(codesOf(receipt)).toEqual([
      'no_longer_listed',
      'no_longer_listed',
      'walk_in_unknown',
      'mark_names_nobody',
      'not_begun',
    ]);
    expect(receipt.refused[0].message).toMatch(/^Ya no tiene lugar/);
    expect(await entries()).toEqual(['3 validated']);
  });

  test('a clock that runs ahead earns nothing beyond now', async () => {
    const { volunteer, send, entries } = await reforestation(app);
    await send([markOf('in', '08:00', volunteer), markOf('out', '20:00', volunteer)]);

    expect(await entries()).toEqual(['4 validated']);
  });

  test('a lead’s own hours wait for someone else, also when they only check themselves out', async () => {
    const { volunteer, send, lead, entries } = await reforestation(app);
    await lead(volunteer);

    await send([markOf('in', '08:00', volunteer)]);
    await send([markOf('out', '12:00', volunteer)], volunteer);

    expect(await entries()).toEqual(['4 pending']);
  });

  test('the survey is asked for on leaving, and not at the door', async () => {
    const { tenant, volunteer, send } = await reforestation(app, { activity_to: at('14:00') });
    const asked = async () =>
      (await tenant.rows('notifications')).filter(({ kind }) => kind === 'surveyDue');

    await send([markOf('in', '08:00', volunteer)]);
    expect(await asked()).toHaveLength(0);

    await send([markOf('out', '11:00', volunteer)]);
    expect(await asked()).toHaveLength(1);
  });
});
