import { addChild, bringFamily } from '@server/modules/families';

const BIRTHDAY = '2017-05-01';

const child = ({ tenant, caller }) =>
  tenant.transact((tx) =>
    addChild(tx, caller, { name: 'Luna', surname: 'Ríos', birthday: BIRTHDAY }),
  );

const relative = async ({ tenant, caller }) =>
  (await tenant.person('user', { kind: 'family', employee_id: caller.id })).id;

/** The walk makes each field's record by itself, so those of one call find each other here. */
const activities = new WeakMap();

async function activityWithSeat({ tenant, caller }) {
  const activity = await tenant.activity({ acceptance: 'automatic' });
  await tenant.application(caller, activity);
  activities.set(tenant, activity.id);

  return activity.id;
}

const latestActivity = async (scene) => activities.get(scene.tenant) ?? activityWithSeat(scene);

export const FAMILIES_RECORDS = {
  family_ids: relative,
  'family/children id': child,
  'family activity_id': activityWithSeat,

  'family/party/take-out member_id': async (scene) => {
    const party = { activity_id: await latestActivity(scene), family_ids: [await relative(scene)] };
    await scene.tenant.transact((tx) => bringFamily(tx, scene.caller, party));

    return party.family_ids[0];
  },
};

export const FAMILIES_VALUES = { 'family/children birthday': () => BIRTHDAY };

export const FAMILIES_OPEN = [];

export const FAMILIES_MANAGERS = [];
