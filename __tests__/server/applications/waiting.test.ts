import fc from 'fast-check';

import { dataOf, useApp } from '../../support/server';
import { apply, decide, kindsOf, seenBy, withdraw } from '../../support/server/participation';
import { scene, WAIT } from './scene';

const app = useApp();

describe('the waiting list', () => {
  test('applying to a full activity waits in line, and a freed seat goes to the first, who is told', async () => {
    const { tenant, activity, people, places } = await scene(app, { quota: 1 }, 3);

    await apply(people[0], activity);
    await apply(people[1], activity);
    expect(await dataOf(apply(people[2], activity))).toMatchObject({
      status_postulation: 0,
      waitlisted: true,
      waitlist_position: 2,
    });

    await withdraw(people[0], activity);

    expect(await places()).toEqual(['out', 'seat', 1]);
    expect(await kindsOf(tenant, people[1])).toEqual(['promoted', 'waitlisted']);
    expect(await seenBy(people[2], activity)).toMatchObject({
      waitlist_position: 1,
      occupied_quota: 1,
    });
  });

  test('someone who leaves the line and comes back goes to its end', async () => {
    const { activity, people, places } = await scene(app, { quota: 1 }, 3);

    for (const person of people) await apply(person, activity);
    await withdraw(people[1], activity);
    await apply(people[1], activity);

    expect(await places()).toEqual(['seat', 2, 1]);
  });

  test('under review, a freed seat calls one person to the queue, and the next only if that one is turned down', async () => {
    const { tenant, admin, activity, people, places, rows } = await scene(
      app,
      { quota: 1, acceptance: 'review' },
      3,
    );
    const idOf = async (person) => (await rows()).find(({ user_id }) => user_id === person.id).id;

    await tenant.seat(people[0], activity);
    await apply(people[1], activity);
    await apply(people[2], activity);
    await decide(admin, [await idOf(people[2])], 1);
    expect(await places()).toEqual(['seat', 1, 2]);
    expect(await dataOf(admin.get('admin/overview'))).toMatchObject({ applications: 0 });

    await withdraw(people[0], activity);
    await admin.patch(`admin/activities/${activity.id}`, { title: 'Otro título' });
    expect(await places()).toEqual(['out', 'queue', 1]);
    expect(await seenBy(people[1], activity)).toMatchObject({
      occupied_quota: 0,
      waitlisted: false,
    });
    expect(await kindsOf(tenant, people[1])).toEqual(['promotedToReview', 'waitlisted']);

    await decide(admin, [await idOf(people[1])], 3);
    expect(await places()).toEqual(['out', 'out', 'queue']);
  });

  test('nobody is promoted into an activity that is over, until it is reopened', async () => {
    const { admin, activity, people, places, setQuota } = await scene(app, { quota: 1 }, 2);
    const setStatus = (status) =>
      admin.post('admin/activities/status', { ids: [activity.id], status });

    for (const person of people) await apply(person, activity);
    await setStatus(3);
    await setQuota(2);
    expect(await places()).toEqual(['seat', 1]);

    await setStatus(1);
    expect(await places()).toEqual(['seat', 'seat']);
  });

  test('withdrawals, applications and a raised quota at once fill every seat, in order, and no more', async () => {
    for (let round = 0; round < 3; round += 1) {
      const { activity, people, places, setQuota } = await scene(app, { quota: 4 }, 20);
      for (const person of people.slice(0, 12)) await apply(person, activity);

      const replies = await Promise.all([
        ...people.slice(12, 16).map((person) => apply(person, activity)),
        ...people.slice(0, 4).map((person) => withdraw(person, activity)),
        setQuota(6),
        ...people.slice(16).map((person) => apply(person, activity)),
      ]);
      const after = await places();

      expect(replies.map(({ status }) => status)).toEqual(Array(13).fill(200));
      expect(after.slice(0, 12)).toEqual([...Array(4).fill('out'), ...Array(6).fill('seat'), 1, 2]);
      expect(after.slice(12).sort((one, other) => one - other)).toEqual([3, 4, 5, 6, 7, 8, 9, 10]);
    }
  });

  test('after any sequence of actions, seats and the line are those of a model, and occupied_quota counts the accepted', async () => {
    const SIZE = 6;
    const someone = fc.nat(SIZE - 1);

    const actions = fc.array(
      fc.oneof(
        { weight: 3, arbitrary: fc.record({ kind: fc.constant('apply'), who: someone }) },
        { weight: 2, arbitrary: fc.record({ kind: fc.constant('withdraw'), who: someone }) },
        fc.record({ kind: fc.constantFrom('decline', 'select'), who: someone }),
        fc.record({
          kind: fc.constant('group'),
          group: fc.uniqueArray(someone, { minLength: 2, maxLength: 3 }),
        }),
        fc.record({ kind: fc.constant('quota'), quota: fc.nat(4) }),
      ),
      { minLength: 10, maxLength: 16 },
    );

    const {
      tenant,
      admin,
      activity: first,
      people,
      rows,
      places,
      setQuota,
      addGroup,
    } = await scene(app, {}, SIZE);

    const property = fc.asyncProperty(actions, async (sequence) => {
      const activity = Object.assign(
        first,
        await tenant.activity({ acceptance: 'automatic', quota: 2 }),
      );

      const model = { quota: 2, seated: new Set(), line: [], declined: new Set() };
      const free = () => (model.quota || Infinity) - model.seated.size;
      const isIn = (who) => model.seated.has(who) || model.line.flat().includes(who);

      function leave(who) {
        model.seated.delete(who);
        model.line = model.line
          .map((party) => party.filter((each) => each !== who))
          .filter((party) => party.length);
      }

      function join(party) {
        if (!party.some((who) => isIn(who) || model.declined.has(who))) model.line.push(party);
      }

      const decideOn = async (who, status) =>
        decide(
          admin,
          [(await rows()).find(({ user_id }) => user_id === people[who].id).id],
          status,
        );

      for (const { kind, who, group, quota } of sequence) {
        if (kind === 'apply') {
          await apply(people[who], activity);
          join([who]);
        } else if (kind === 'group') {
          await addGroup(
            group.map((each) => people[each]),
            WAIT,
          );
          join(group);
        } else if (kind === 'withdraw') {
          await withdraw(people[who], activity);
          leave(who);
        } else if (kind === 'quota') {
          await setQuota(quota);
          if (quota === 0 || quota >= model.seated.size) model.quota = quota;
        } else if (kind === 'decline' && isIn(who)) {
          await decideOn(who, 3);
          leave(who);
          model.declined.add(who);
        } else if (kind === 'select' && isIn(who)) {
          await decideOn(who, 2);

          if (free() > 0) {
            leave(who);
            model.seated.add(who);
          }
        }

        model.line = model.line.filter((party) => {
          if (party.length > free()) return true;
          for (const each of party) model.seated.add(each);
        });

        const expected = people.map((_, each) =>
          model.seated.has(each)
            ? 'seat'
            : model.line.findIndex((party) => party.includes(each)) + 1 || 'out',
        );

        expect(await places()).toEqual(expected);
        expect((await seenBy(admin, activity)).occupied_quota).toBe(model.seated.size);
      }
    });

    await fc.assert(property, { seed: 2026, numRuns: 12 });
  });
});
