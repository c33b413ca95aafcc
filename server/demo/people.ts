import { DEMO_ROLES, type DemoAids } from '@contract/page';
import { addDays } from '@contract/time';

import type { Person } from '../actor';
import type { Tx } from '../db/tx';
import { createPerson, type NewPerson } from '../modules/people';
import { found } from '../refusal';
import { REGIONS } from './places';
import { cycle } from './story';

type DemoRole = (typeof DEMO_ROLES)[number];

export const DEMO_PASSWORD = 'tequio-demo-2026';

const emailOf = (account: string) => `${account}@demo.test`;

const OUTSIDER = { kind: 'representative', employee_number: null, area: '', company: '' } as const;

const BLANK_PROFILE = { area: '', region: '', company: '', birthday: null, mobile_number: '' };

/** Each role's account. They are hired first, in this order, which is what gives each their number. */
const LEADS: (Partial<NewPerson> & { account: DemoRole; name: string })[] = [
  { account: 'admin', name: 'Adriana', role: 'admin' },
  { account: 'captain', name: 'Carlos', role: 'captain' },
  { account: 'manager', name: 'Mónica', role: 'initiative-manager', ...OUTSIDER },
  { account: 'articulator', name: 'Arturo', role: 'user-articulator' },
  { account: 'premium', name: 'Patricia' },
  { account: 'volunteer', name: 'Valeria' },
  { account: 'newcomer', name: 'Noé', ...BLANK_PROFILE },
];

const numberOf = (hired: number) => String(4500 + hired).padStart(6, '0');

export const DEMO_ACCOUNTS: DemoAids['accounts'] = DEMO_ROLES.map((role) => ({
  role,
  email: emailOf(role),
  number:
    role === 'manager' ? null : numberOf(LEADS.findIndex(({ account }) => account === role) + 1),
}));

const VOLUNTEER_COUNT = 40;
const DEPENDENTS = [31, 32, 33, 34, 35];

// Made-up people: common first names and surnames, paired by position.
const NAMES =
  `Ana,José,Lucía,Mateo,Sofía,Andrés,Camila,Iván,Ximena,Tomás,Renata,Óscar,Julieta,Emilio,Paula,
Bruno,Itzel,Joaquín,Mariana,Raúl,Abril,Nicolás,Fernanda`.split(/,\s*/);

const SURNAMES =
  `Ríos,Muñoz,Ibáñez,Paredes,Núñez,Olvera,Quiroga,de la Cruz,Peña,Salgado,Acuña,Benítez,D'Ávila,
Ferreyra,Lozano,Pérez-Gil,Zamora`.split(/,\s*/);

const AREAS = [
  'Operaciones',
  'Tecnología',
  'Finanzas',
  'Ventas',
  'Personas',
  'Legal',
  'Atención a clientes',
];

export interface Cast {
  admin: Person;
  captain: Person;
  manager: Person;
  articulator: Person;
  dependents: Person[];
  /** `volunteer@`, whose history is the fullest. */
  volunteer: Person;
  crowd: Person[];
}

export async function createCast(tx: Tx, passwordHash: string): Promise<Cast> {
  let hired = 0;

  function add(account: string, name: string, surname: string, traits: Partial<NewPerson> = {}) {
    hired += 1;

    return createPerson(tx, {
      name,
      surname,
      email: emailOf(account),
      password_hash: passwordHash,
      role: 'user',
      kind: 'employee',
      employee_number: numberOf(hired),
      area: cycle(AREAS, hired),
      region: cycle(REGIONS[tx.tenant.country], hired),
      company: tx.tenant.name,
      birthday: addDays('1975-03-14', hired * 211),
      mobile_number: `+00 5550 ${String(1000 + hired)}`,
      ...traits,
    });
  }

  const leads = new Map<DemoRole, Person>();

  for (const { account, name, ...traits } of LEADS)
    leads.set(account, await add(account, name, 'Demo', traits));

  const lead = (account: DemoRole) => found(leads.get(account));
  const [articulator, volunteer] = [lead('articulator'), lead('volunteer')];

  await add('family', 'Fabián', 'Demo', { ...OUTSIDER, kind: 'family', employee_id: volunteer.id });

  const crowd = [articulator, lead('premium')];

  for (let number = 1; number <= VOLUNTEER_COUNT; number += 1) {
    const account = `volunteer${String(number).padStart(2, '0')}`;
    const articulatorId = DEPENDENTS.includes(number) ? articulator.id : null;

    crowd.push(
      await add(account, cycle(NAMES, number), cycle(SURNAMES, number), {
        articulator_id: articulatorId,
      }),
    );
  }

  const dependents = DEPENDENTS.map((number) => cycle(crowd.slice(-VOLUNTEER_COUNT), number - 1));

  return {
    admin: lead('admin'),
    captain: lead('captain'),
    manager: lead('manager'),
    articulator,
    dependents,
    volunteer,
    crowd,
  };
}
