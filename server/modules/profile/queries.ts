import type { Profile } from '@contract/api/profile';
import { ageOn } from '@contract/rules/profile';

import { inSpanishOrder } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { selectSkills } from '../catalogs';
import { loadSessionUser } from '../session';

function loadInterests({ db }: Tx, personId: number) {
  return db
    .selectFrom('causes')
    .innerJoin('person_causes', 'cause_id', 'causes.id')
    .select(['id', 'title'])
    .where('person_id', '=', personId)
    .orderBy(inSpanishOrder('title'))
    .execute();
}

/** All of a profile but the lists that have a card of their own. */
export async function loadPersonal(
  tx: Tx,
  personId: number,
): Promise<Omit<Profile, 'skills' | 'interests'>> {
  const user = await loadSessionUser(tx, personId);

  const row = await tx.db
    .selectFrom('people')
    .leftJoin('profiles', 'profiles.person_id', 'people.id')
    .select([
      'pending_email',
      'is_listed',
      'people.is_public',
      'birthday',
      'id_type',
      'id_number',
      'phone_number',
      'mobile_number',
      'company',
    ])
    .selectAll('profiles')
    .where('id', '=', personId)
    .executeTakeFirstOrThrow();

  const links = {
    portfolio_url: row.portfolio_url ?? '',
    curriculum_url: row.curriculum_url ?? '',
  };

  return {
    ...user,
    pending_email: row.pending_email,
    is_listed: row.is_listed,
    is_public: row.is_public,
    age: row.birthday === null ? null : ageOn(tx.today, row.birthday),
    volunteeringFields: {
      birthday: row.birthday,
      gender: row.gender,
      id_type: row.id_type,
      id_number: row.id_number,
      marital_status: row.marital_status,
      phone_number: row.phone_number,
      mobile_number: row.mobile_number,
      linkedin_url: row.linkedin_url ?? '',
      ...links,
      country_id: row.country_id,
      state_id: row.state_id,
      geolocation_cessi_id: row.locality_id,
      company: row.company,
    },
    volunteeringOptionalFields: {
      optional_field_one: row.optional_field_one ?? '',
      optional_field_two: row.optional_field_two ?? '',
      optional_field_three: row.optional_field_three ?? '',
      optional_field_four: row.optional_field_four ?? '',
      optional_field_five: row.optional_field_five ?? '',
    },
    talent: { ...user.talent, ...links },
    sdgs: row.sdgs ?? [],
  };
}

export async function loadProfile(tx: Tx, personId: number): Promise<Profile> {
  return {
    ...(await loadPersonal(tx, personId)),
    skills: await selectSkills(tx, personId).where('is_chosen', '=', true).execute(),
    interests: await loadInterests(tx, personId),
  };
}
