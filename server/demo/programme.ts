import type { NewActivity } from '@contract/api/admin/activities';
import { ActivityStatus } from '@contract/rules/activities';
import { hasFlag } from '@contract/tenant';
import { type Cover, COVERS } from '@contract/theme';
import { addDays } from '@contract/time';
import { fromWallClock } from '@contract/wall-clock';

import type { Person } from '../actor';
import { refreshStatistics } from '../db/statistics';
import type { Tx } from '../db/tx';
import { createActivity, updateActivity } from '../modules/activities';
import { createCause } from '../modules/catalogs';
import { createOrganization, isRepresentative } from '../modules/organizations';
import { CAUSES, type DemoActivity, UPCOMING } from './activities';
import { CAUSE_TRAITS, PARTNERS } from './causes';
import { takePart } from './participation';
import { PAST } from './past-activities';
import type { Cast } from './people';
import { PLACES } from './places';
import { daysAgo } from './story';

const NOTICE_DAYS = 21;
const DEADLINE_DAYS = 3;
const START_HOUR = 9;
const AFTERNOON_HOUR = 13;
const ACTIVITIES_BETWEEN_STATISTICS = 10;

const REQUIREMENTS = `Contar con el visto bueno de la jefatura directa si coincide con el horario laboral.
No se ofrecen productos del banco ni se piden datos personales durante la actividad.`;

const TERMS = `La participación es voluntaria y no remunerada. Cada persona se compromete a seguir las \
indicaciones de seguridad, a tratar con respeto a la comunidad y a avisar con tiempo si no puede asistir.

No se publican fotos de menores de edad sin el permiso de su familia.`;

function describe({ place }: DemoActivity): string {
  const needs = place
    ? ['Ropa cómoda y calzado cerrado', 'Una botella de agua para rellenar', 'Una identificación']
    : ['Conexión estable, cámara y micrófono', 'Un lugar tranquilo'];

  return `<h2>Cómo será</h2>
    <p>Empezamos con una bienvenida de quince minutos y nos repartimos en equipos pequeños, cada uno con
    alguien que ya conoce la tarea. <strong>No hace falta experiencia.</strong></p>
    <h2>Qué hace falta</h2>
    <ul>${needs.map((need) => `<li>${need}</li>`).join('')}</ul>`;
}

function tagOf(cause: Cover): Partial<NewActivity> {
  if (cause === 'finance')
    return { alternative_type: 'Educación financiera', color_alternative_type: 'info' };

  return cause === 'planting' || cause === 'river'
    ? { alternative_type: 'Medio ambiente', color_alternative_type: 'green' }
    : { alternative_type: 'Comunidad', color_alternative_type: 'orange' };
}

function planOf({ tenant, today }: Tx, demo: DemoActivity): NewActivity {
  const firstDay = addDays(today, demo.startsIn);
  const at = (day: string, hour: number) =>
    fromWallClock(tenant.time_zone, `${day}T${String(Math.ceil(hour)).padStart(2, '0')}:00`);

  return {
    title: demo.title,
    short_description: demo.summary,
    description: describe(demo),
    terms_and_conditions: TERMS,
    status: demo.status === ActivityStatus.draft ? demo.status : ActivityStatus.open,
    modality: demo.place ? 'in_person' : 'remote',
    locations: demo.place ? [PLACES[demo.place][tenant.country]] : [],
    deadline: demo.extra?.continuous_activity ? null : addDays(firstDay, -DEADLINE_DAYS),
    activity_from: at(firstDay, START_HOUR),
    activity_to: at(addDays(firstDay, demo.lastsDays ?? 0), START_HOUR + demo.hours),
    quota: demo.quota,
    shifts: START_HOUR + demo.hours > AFTERNOON_HOUR ? ['morning', 'afternoon'] : ['morning'],
    requirements: hasFlag(tenant, 'banking') ? REQUIREMENTS : '',
    ...tagOf(demo.cause),
    ...demo.extra,
  };
}

/** A representative drafts, and an admin publishes. */
async function createAs(tx: Tx, owner: Person, admin: Person, plan: NewActivity) {
  if (!isRepresentative(owner)) return createActivity(tx, owner, plan);

  const { id } = await createActivity(tx, owner, { ...plan, status: ActivityStatus.draft });

  return updateActivity(tx, admin, { id, status: plan.status });
}

/** A programme in its second year, dated around today. */
export async function createProgramme(tx: Tx, cast: Cast): Promise<void> {
  const causeIds = new Map<Cover, number>();
  for (const cover of COVERS)
    causeIds.set(cover, await createCause(tx, { title: CAUSES[cover], cover }));

  const partnerIds = new Map<string | undefined, number>();
  for (const type of ['association', 'school', 'government'] as const)
    partnerIds.set(
      type,
      await createOrganization(tx, { name: PARTNERS[type], type, representativeIds: [] }),
    );

  await createOrganization(tx, {
    name: 'Fundación Mesa Larga (demo)',
    type: 'foundation',
    representativeIds: [cast.manager.id],
  });

  for (const [index, demo] of [...PAST.toReversed(), ...UPCOMING].entries()) {
    const owner = cast[demo.owner];
    const announced = daysAgo(tx, Math.max(-demo.startsIn, 0) + NOTICE_DAYS - index / 10);

    const { partner, ...traits } = CAUSE_TRAITS[demo.cause];

    const activity = await createAs(announced, owner, cast.admin, {
      ...traits,
      // A representative's activities are for their own organization.
      ...(demo.owner !== 'manager' && { organization_id: partnerIds.get(partner) ?? null }),
      ...planOf(tx, demo),
      cause_id: causeIds.get(demo.cause) ?? null,
    });

    await takePart(tx, { demo, activity, cast, owner, seed: index });
    if (index % ACTIVITIES_BETWEEN_STATISTICS === 2) await refreshStatistics(tx);

    const lastDay = daysAgo(tx, Math.max(-demo.startsIn - (demo.lastsDays ?? 0) - 1, 0));
    if (activity.status !== demo.status)
      await updateActivity(lastDay, owner, { id: activity.id, status: demo.status });
  }
}
