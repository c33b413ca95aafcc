import { adminGuidePartsApi as parts } from '@contract/api/admin/guide-parts';
import { adminGuidesApi as api } from '@contract/api/admin/guides';

import { dataOf, tally, useApp } from '../../support/server';
import { makeGuide, quizOf } from '../../support/server/guides';
import { sceneIn, SETTINGS } from './scene';

const app = useApp();

describe('who reaches a guide', () => {
  async function representative(tenant, name) {
    const manager = await tenant.member('initiative-manager');
    const organization_id = await tenant.organization([manager], name);

    return { manager, activity: await tenant.activity({ organization_id }) };
  }

  test('a representative cannot list, read, copy or reuse the guide of another organization', async () => {
    const tenant = await app.tenant();
    const [ours, theirs] = [
      await representative(tenant, 'Una'),
      await representative(tenant, 'Otra'),
    ];
    const { id } = await makeGuide(tenant, { activity: theirs.activity });

    expect(await dataOf(theirs.manager.call(api.list))).toMatchObject([{ id, can_edit: true }]);
    expect(await dataOf(ours.manager.call(api.list))).toEqual([]);
    expect(
      tally([
        await ours.manager.call(api.show, { id }),
        await ours.manager.call(api.duplicate, { id, title: 'Copia' }),
        await ours.manager.call(api.attach, { id: ours.activity.id, guide_id: id }),
      ]),
    ).toEqual({ '403 not_managed': 3 });
  });

  test('whoever manages only some of its activities reads and copies it, but cannot change it', async () => {
    const tenant = await app.tenant();
    const admin = await tenant.member('admin');
    const [{ manager, activity }, theirs] = [
      await representative(tenant, 'Una'),
      await representative(tenant, 'Otra'),
    ];
    const { id } = await makeGuide(tenant, { activity });
    await dataOf(admin.call(api.attach, { id: theirs.activity.id, guide_id: id }));

    expect(await dataOf(manager.call(api.show, { id }))).toMatchObject({
      can_edit: false,
      activity_count: 2,
      activities: [{ id: activity.id }],
    });
    expect(
      tally([
        await manager.call(api.update, { id, ...SETTINGS }),
        await manager.call(parts.addPart, { id, part: 'topics', title: 'Mío' }),
        await manager.call(api.remove, { id }),
      ]),
    ).toEqual({ '403 guide_shared': 3 });

    const copy = await dataOf(manager.call(api.duplicate, { id, title: 'Copia' }));

    expect((await manager.call(api.update, { ...copy, ...SETTINGS })).status).toBe(200);
    expect((await admin.call(api.update, { id, ...SETTINGS })).status).toBe(200);
  });

  test('a guide of one’s own gives no way into the parts of another', async () => {
    const { tenant, call, guide } = await sceneIn(app);
    const [{ id: lesson_id, resources, chapter_id }] = (await makeGuide(tenant)).lessons;
    const resource_id = resources[0].id;

    expect(
      tally([
        await call(parts.editPart, { part: 'lessons', part_id: lesson_id, title: 'Mía' }),
        await call(parts.removePart, { part: 'resources', part_id: resource_id }),
        await call(parts.movePart, {
          part: 'lessons',
          part_id: guide.lessons[0].id,
          parent_id: chapter_id,
          position: 0,
        }),
        await call(parts.saveQuiz, { lesson_id, ...quizOf([[true, false]]) }),
        await call(parts.readText, { resource_id }),
        await call(parts.saveText, {
          lesson_id: guide.lessons[0].id,
          resource_id,
          title: 'Mío',
          markdown: 'x',
        }),
      ]),
    ).toEqual({ '404 not_found': 6 });
  });

  test('a guide takes the place of the one that an activity had, which its author keeps', async () => {
    const { captain, activity, read } = await sceneIn(app);
    const { id } = await dataOf(
      captain.call(api.create, { ...SETTINGS, activity_id: activity.id }),
    );

    expect(await dataOf(captain.call(api.ofActivity, { id: activity.id }))).toMatchObject({ id });
    expect(await read()).toMatchObject({ activity_count: 0, can_edit: true });
  });

  test('a guide is not left behind when its activity refuses it', async () => {
    const { tenant, captain } = await sceneIn(app);

    expect(
      (await captain.call(api.create, { ...SETTINGS, activity_id: (await tenant.activity()).id }))
        .outcome,
    ).toBe('403 not_managed');
    expect(await tenant.rows('guides')).toHaveLength(1);
  });
});
