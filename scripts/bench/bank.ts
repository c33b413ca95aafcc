// A company's programme, added to the demo's main tenant. Everything grows with the number of people,
// so each person and each activity has the same history at either size.

import { sql } from 'kysely';

import { ActivityStatus } from '@contract/rules/activities';
import { ApplicationStatus } from '@contract/rules/applications';
import { TOUR_SECTIONS } from '@contract/rules/tours';
import { SYSTEM } from '@server/actor';
import type { Tx } from '@server/db/tx';
import { createActivity } from '@server/modules/activities';

export const PEOPLE = { usual: 2000, large: 20_000 };

/** Person `n` has applied to the activities `n` to `n + 9`, and every fifth activity is still open. */
export const APPLICATIONS_EACH = 10;
export const isOpen = (activity: number) => activity % 5 === 0;

const DAY_MS = 86_400_000;
const SEATS = 200;

export const TOPICS = ['Reforestación', 'Mentoría', 'Despensas', 'Limpieza', 'Lectura', 'Finanzas'];
const TOWNS = ['Puebla', 'Toluca', 'Mérida', 'León', 'Oaxaca', 'Saltillo', 'Morelia'];

const NAMES = 'Ana Luis Eva Juan Rosa Iván Sara Raúl Inés Omar Olga Saúl Lía'.split(' ');
const SURNAMES =
  'García Ríos Luna Soto Vega Cruz Mora Díaz Peña Ruiz Lara Gil Rey Paz Sosa Cano Leal'.split(' ');

export interface Bank {
  personIds: number[];
  activityIds: number[];
}

async function addActivities(tx: Tx, count: number): Promise<number[]> {
  const causes = await tx.db.selectFrom('causes').select('id').orderBy('id').execute();
  const inDays = (days: number, hours = 0) =>
    new Date(tx.now.getTime() + (days + hours / 24) * DAY_MS).toISOString();
  const ids: number[] = [];

  for (let number = 0; number < count; number += 1) {
    const town = TOWNS[number % TOWNS.length];
    const day = isOpen(number) ? 5 + (number % 85) : -20 - (number % 700);

    const { id } = await createActivity(tx, SYSTEM, {
      title: `${TOPICS[number % TOPICS.length]} en ${town} ${number}`,
      short_description: 'Una mañana de trabajo en equipo con la comunidad, abierta a familias.',
      description: '<p>Llegamos temprano, formamos cuadrillas y cerramos juntos.</p>'.repeat(8),
      status: isOpen(number) ? ActivityStatus.open : ActivityStatus.finished,
      acceptance: number % 10 === 5 ? 'review' : 'automatic',
      quota: SEATS,
      cause_id: causes[number % causes.length]?.id,
      sdg_id: 1 + (number % 17),
      deadline: inDays(day - 2).slice(0, 10),
      activity_from: inDays(day),
      activity_to: inDays(day, 4),
      locations: [
        {
          address: `Centro, ${town}`,
          location_lat: 17 + (number % 80) / 10,
          location_lng: -103 + (number % 70) / 10,
        },
      ],
    });

    ids.push(id);
  }

  return ids;
}

const pick = (list: string[]) => sql`(${list}::text[])[1 + n % ${list.length}]`;

/** With a complete profile, and skills and causes that are copied in turn from the demo's people. */
const addPeople = (count: number) => sql<{ id: number }>`
  with added as (
    insert into people (name, surname, sort_name, email, employee_number, role, kind, is_listed, area, region,
      birthday, phone_number, id_type, id_number, api_tour, first_active_day, created_at)
    select name, surname, translate(lower(name || ' ' || surname), 'áéíóúñ', 'aeioun'), 'bank' || n || '@demo.test',
      '9' || lpad(n::text, 6, '0'), 'user', 'employee', n % 4 = 0, 'Área ' || n % 25, ${pick(TOWNS)},
      date '1970-01-01' + n % 11000, '5550000000', 'CURP', n, ${TOUR_SECTIONS.join()}, '2015-01-01', now()
    from generate_series(0, ${count}::integer - 1) as n, concat(${pick(NAMES)}) as name,
      concat(${pick(SURNAMES)}, ' ', initcap(translate(left(md5(n::text), 6), '0123456789', 'ghilmnoprs'))) as surname
    order by n returning id, email, sort_name),
  models as (select array_agg(person_id order by person_id) as ids from profiles),
  paired as (select id, ids[1 + id % cardinality(ids)] as person_id from added, models),
  words as (
    insert into person_words (person_id, listed_as, word)
    select distinct id, sort_name, unnest(string_to_array(sort_name, ' ') || email) from added),
  skills as (
    insert into person_skills (person_id, skill_id, evaluation)
    select id, skill_id, evaluation from paired join person_skills using (person_id)),
  causes as (
    insert into person_causes (person_id, cause_id)
    select id, cause_id from paired join person_causes using (person_id)),
  profiled as (
    insert into profiles (person_id, gender, marital_status, country_id, state_id, locality_id, title, short_description)
    select id, 'Otro', 'Soltero', country_id, state_id, locality_id, title, short_description
    from paired join profiles using (person_id)),
  accepted as (
    insert into notice_acceptances (person_id, version, accepted_at)
    select id, version, now() from added, privacy_notices)
  select id from added order by id`;

/** A tenth of those who applied to an activity under review still await the answer. */
const addApplications = ({ personIds, activityIds }: Bank) => sql`
  with applied as (
    insert into applications (activity_id, person_id, status, comment, answers, accepted_terms, applied_at)
    select activity.id, person.id,
      case when (place - 1) % 10 = 5 and k = 9 then ${sql.lit(ApplicationStatus.applied)}
        else ${sql.lit(ApplicationStatus.selected)} end,
      '', '[]', '', least(starts_at, now()) - interval '10 days' + n * interval '1 second'
    from unnest(${personIds}::integer[]) with ordinality as person (id, n)
    cross join generate_series(0, ${APPLICATIONS_EACH - 1}::integer) as k
    join unnest(${activityIds}::integer[]) with ordinality as activity (id, place)
      on place = 1 + (n - 1 + k) % ${activityIds.length}
    join activities on activities.id = activity.id
    order by 7 returning id, activity_id, status, applied_at)
  insert into bookings (application_id, slot_id, state, attendance, booked_at)
  select applied.id, slots.id,
    case status when ${sql.lit(ApplicationStatus.selected)} then 'seated' else 'requested' end,
    case when ends_at < now() then 'attended' end, applied_at
  from applied join slots using (activity_id)`;

/** Each of the applications with its activity's place in the list, and its date. */
const applied = ({ activityIds }: Bank) => sql`(
  select applications.*, place - 1 as place, starts_at, least(starts_at, now() - interval '1 day') as since
  from unnest(${activityIds}::integer[]) with ordinality as listed (id, place)
  join applications on activity_id = listed.id join activities on activities.id = listed.id) as applied`;

/** 50 entries a person, of which one awaits review. */
const addHours = (bank: Bank) => sql`
  insert into hour_entries (person_id, activity_id, day, minutes, commentary, paid_time, answers, source, state,
    area, region, company, person_kind, created_at)
  select person_id, activity_id, starts_at::date + j, 30 + j * 15, 'Trabajo en equipo.', j % 3 = 0, '[]', 'import',
    case when j = 7 and place % 10 = 1 then 'pending' else 'validated' end,
    area, region, '', 'employee', starts_at + j * interval '1 day'
  from ${applied(bank)} join people on people.id = person_id,
    generate_series(1, case when place % 5 = 1 then 7 else 6 end) as j
  where place % 5 <> 0 order by 3`;

const addMessages = (bank: Bank) => sql`
  with said as (
    insert into chat_messages (activity_id, person_id, body, revision, sent_at)
    select activity_id, person_id, '¿A qué hora nos vemos en la entrada?',
      row_number() over (partition by activity_id order by j, id), since + j * interval '1 hour'
    from ${applied(bank)}, generate_series(1, 5) as j
    order by 5, 4 returning activity_id)
  insert into chat_rooms (activity_id, revision) select activity_id, count(*) from said group by 1`;

/** What each application leaves behind, and a post for every tenth person. */
const addTraces = (bank: Bank) => sql`
  with told as (
    insert into notifications (person_id, kind, activity_id, created_at, read_at)
    select person_id, 'selected', activity_id, applied_at, case when place % 5 <> 0 then since end
    from ${applied(bank)}),
  audited as (
    insert into audit_log (kind, subject_id, details, created_at)
    select 'application.decided', id, '{}', applied_at from ${applied(bank)} order by 4),
  surveyed as (
    insert into survey_responses (application_id, commentary, participated, satisfaction, answers,
      share_comment, state, created_at)
    select id, 'Volvería a participar.', true, 5, '[]', person_id % 10 = 0, 'approved', starts_at
    from ${applied(bank)} where place % 5 = 1)
  insert into posts (person_id, title, short_description, created_at)
  select id, 'Así nos fue', 'Un gran día con el equipo.', now() - id * interval '1 hour'
  from unnest(${bank.personIds}::integer[]) as id where id % 10 = 0`;

export async function fillBank(tx: Tx, people: number): Promise<Bank> {
  const activityIds = await addActivities(tx, people / APPLICATIONS_EACH);
  const personIds = (await addPeople(people).execute(tx.db)).rows.map(({ id }) => id);
  const bank = { personIds, activityIds };

  for (const add of [addApplications, addHours, addMessages, addTraces]) {
    // Or each step, and its checks of foreign keys, would be planned for the demo's few rows.
    await sql`analyze people, activities, slots, applications`.execute(tx.db);
    await add(bank).execute(tx.db);
  }

  return bank;
}
