// The lines of the walk's tables that profiles, catalogues and places need.

import { COUNTRY_IDS } from '@contract/rules/places';
import { statesOf } from '@server/modules/places';
import { chooseSkills } from '@server/modules/profile';

import { addItem } from '../profile/scene';

const skill = ({ tenant }) => addItem(tenant, 'skills');

/** The skill that the last person made for scoring has chosen, by tenant. */
const chosenSkills = new Map<number, number>();

async function skilledPerson({ tenant }) {
  const [person, id] = [await tenant.person(), await skill({ tenant })];

  await tenant.transact((tx) => chooseSkills(tx, person, [id]));
  chosenSkills.set(tenant.id, id);

  return person.id;
}

export const PROFILE_RECORDS = {
  skills: skill,
  interests: ({ tenant }) => tenant.cause(),
  'admin/catalogs id': skill,
  'admin/people/{id}/managed-fields id': async ({ tenant }) => (await tenant.person()).id,
  'admin/people/{id}/skills id': skilledPerson,
  skill_id: async (scene) => chosenSkills.get(scene.tenant.id) ?? skill(scene),
};

export const PROFILE_VALUES = {
  'entity/states country': () => 'México',
  'places/states id': async () => (await statesOf(COUNTRY_IDS.AR))[0].id,
};

export const PROFILE_OPEN = [
  'GET entity/{entity}/skills',
  'GET entity/{entity}/custom-fields',
  'GET entity/states/{country}',
  'GET places/countries',
  'GET places/states/{id}/localities',
];
