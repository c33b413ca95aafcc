import { dataOf, day, TODAY, useApp } from '../../support/server';
import { at, reforestation } from './scene';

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
