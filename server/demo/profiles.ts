import type { KeptAnswer, Question } from '@contract/api/questions';
import { COUNTRY_IDS } from '@contract/rules/places';
import { MARITAL_STATUSES, SDG_COUNT } from '@contract/rules/profile';
import { asksSection, PROFILE_SECTIONS } from '@contract/rules/profile-questions';
import { RANGE_VALUES } from '@contract/rules/questions';
import { hasFlag } from '@contract/tenant';

import type { Person } from '../actor';
import type { Tx } from '../db/tx';
import { createItem } from '../modules/catalogs';
import { updatePerson } from '../modules/people';
import { saveAddress, statesOf, suggestFromGazetteer } from '../modules/places';
import { chooseInterests, chooseSkills, recordProfile, scoreSkill } from '../modules/profile';
import { loadQuestions, saveAnswers, saveSection } from '../modules/questions';
import type { Cast } from './people';
import { COMPANIES, HOMETOWNS, QUESTIONS, SKILLS, TALENTS } from './profile-content';
import { cycle } from './story';

/** Three items of a list, which differ from one person to the next. */
const threeOf = <Item>(items: Item[], seed: number) =>
  [0, 2, 5].map((step) => cycle(items, seed + step));

async function createCatalogs(tx: Tx, admin: Person) {
  for (const title of [tx.tenant.name, ...COMPANIES])
    await createItem(tx, admin, { catalog: 'companies', title });

  const skillIds: number[] = [];

  for (const [index, title] of SKILLS.entries()) {
    skillIds.push(
      await createItem(tx, admin, {
        catalog: 'skills',
        title,
        url: `https://example.org/evaluaciones/${index + 1}`,
      }),
    );
  }

  const causes = await tx.db.selectFrom('causes').select('id').orderBy('id').execute();

  return { skillIds, causeIds: causes.map(({ id }) => id) };
}

async function findHometowns({ tenant: { country } }: Tx) {
  const states = await statesOf(COUNTRY_IDS[country]);

  return Promise.all(
    HOMETOWNS[country].map(async (town) => {
      const [address] = await suggestFromGazetteer(town, country);
      const state = states.find(({ name }) => name === address?.administrative_area_level_1);
      const locality = state?.localities.find(({ name }) => name === address?.locality);
      if (!address || !state || !locality) throw new Error(`The gazetteer lacks ${town}.`);

      return {
        address,
        place: { country_id: state.countryId, state_id: state.id, locality_id: locality.id },
      };
    }),
  );
}

function answerTo({ id, name, type, options }: Question, seed: number): KeptAnswer[] {
  const offered =
    type === 'range'
      ? RANGE_VALUES
      : options.filter((each) => !each.is_other_option).map(({ value }) => value);
  if (offered.length === 0) return [];

  const value = cycle(offered, seed);

  return [{ id, name, value, values: [value] }];
}

async function createAnswers(tx: Tx, admin: Person, people: Person[]): Promise<void> {
  for (const section of PROFILE_SECTIONS.filter((each) => asksSection(tx.tenant, each))) {
    await saveSection(tx, admin, { section, questions: QUESTIONS[section] });
    const questions = await loadQuestions(tx, section);

    for (const [seed, { id }] of people.entries()) {
      await saveAnswers(
        tx,
        id,
        section,
        questions.flatMap((question) => answerTo(question, seed)),
      );
    }
  }
}

async function findRelatives({ db }: Tx): Promise<Person[]> {
  const rows = await db
    .selectFrom('people')
    .select(['id', 'role'])
    .where('kind', '=', 'family')
    .execute();

  return rows.map((row) => ({ ...row, kind: 'person' }));
}

/** A complete profile for the cast and their relatives, which leaves out the newcomer. */
export async function createProfiles(
  tx: Tx,
  { admin, captain, manager, volunteer, crowd }: Cast,
): Promise<void> {
  const { tenant } = tx;
  const relatives = await findRelatives(tx);
  const people = [volunteer, admin, captain, manager, ...crowd, ...relatives];
  const { skillIds, causeIds } = await createCatalogs(tx, admin);
  const hometowns = await findHometowns(tx);

  for (const [seed, person] of people.entries()) {
    const { address, place } = cycle(hometowns, seed);
    const talent = cycle(TALENTS, seed);
    const skills = threeOf(skillIds, seed);

    await updatePerson(tx, person.id, {
      id_type: tenant.country === 'MX' ? 'CURP' : 'DNI',
      id_number: `DEMO${100_000 + seed}`,
      phone_number: `+00 5551 ${1000 + seed}`,
      company:
        seed % 4 === 3 || relatives.includes(person)
          ? cycle(COMPANIES, Math.floor(seed / 4))
          : undefined,
    });

    await recordProfile(tx, person.id, {
      ...place,
      ...talent,
      gender: 'Prefiero no decirlo',
      marital_status: cycle(MARITAL_STATUSES, seed % 2),
      linkedin_url: `https://example.org/perfiles/demo-${seed + 1}`,
      optional_field_one: `CC-${410 + (seed % 7)}`,
      optional_field_two: talent.title,
      optional_field_five: address.locality,
      sdgs: [(seed % 8) + 1, SDG_COUNT - (seed % 9)],
    });

    if (!hasFlag(tenant, 'state_select')) await saveAddress(tx, person.id, address);
    await chooseInterests(tx, person, threeOf(causeIds, seed));
    await chooseSkills(tx, person, skills);

    // Half are assessed, which leaves each a validated, a rejected and a pending skill.
    if (hasFlag(tenant, 'catalogTalents') && seed % 2 === 0) {
      await scoreSkill(tx, admin, { id: person.id, skill_id: cycle(skills, 0), evaluation: 9 });
      await scoreSkill(tx, admin, { id: person.id, skill_id: cycle(skills, 1), evaluation: 5 });
    }
  }

  await createAnswers(tx, admin, people);
}
