import type { NewActivity } from '@contract/api/admin/activities';
import type { QuestionDraft } from '@contract/api/questions';
import { ActivityStatus } from '@contract/rules/activities';
import { ApplicationStatus } from '@contract/rules/applications';
import type { Cover } from '@contract/theme';

import type { PLACES } from './places';

export const CAUSES: Record<Cover, string> = {
  planting: 'Reforestación',
  building: 'Vivienda digna',
  teaching: 'Educación',
  food: 'Alimentación',
  shelter: 'Albergues y cuidados',
  finance: 'Educación financiera',
  river: 'Agua y ríos',
  community: 'Vida comunitaria',
};

export interface DemoActivity {
  title: string;
  summary: string;
  cause: Cover;
  /** Absent for a remote activity. */
  place?: keyof typeof PLACES;
  /** Days from today. */
  startsIn: number;
  lastsDays?: number;
  hours: number;
  status: ActivityStatus;
  owner: 'admin' | 'captain' | 'manager';
  quota: number;
  seated: number;
  undecided?: number;
  /** Where `volunteer@` stands. */
  mine?: ApplicationStatus;
  extra?: Partial<NewActivity>;
}

const { draft, open, inProgress } = ActivityStatus;
const { applied, selected } = ApplicationStatus;

const options = (...values: string[]) =>
  values.map((value) => ({ value, is_other_option: value === 'Otro' }));

const FIELD_DAY_QUESTIONS: QuestionDraft[] = [
  {
    name: 'Talla de camiseta',
    type: 'select',
    isRequired: true,
    options: options('S', 'M', 'L', 'XL'),
  },
  {
    name: 'Restricciones alimentarias',
    type: 'selectM',
    options: options('Vegetariana', 'Sin gluten', 'Otro'),
  },
];

const MENTOR_QUESTIONS: QuestionDraft[] = [
  { name: 'Experiencia acompañando a jóvenes', type: 'range', isRequired: true },
  { name: 'Temas en los que podría ayudar', type: 'text' },
  { name: 'Perfil profesional', type: 'url' },
];

const automatic = { acceptance: 'automatic' } as const;

export const UPCOMING: DemoActivity[] = [
  {
    title: 'Mentorías para el primer empleo',
    summary:
      'Una hora por semana con una persona joven que busca su primer trabajo: currículum, entrevistas y mucha confianza.',
    cause: 'teaching',
    startsIn: -45,
    lastsDays: 180,
    hours: 2,
    status: inProgress,
    owner: 'captain',
    quota: 0,
    seated: 9,
    undecided: 2,
    mine: selected,
    extra: { continuous_activity: true, form: { fields: MENTOR_QUESTIONS } },
  },
  {
    title: 'Huerto comunitario de los sábados',
    summary:
      'Sembramos, regamos y cosechamos junto a las familias del barrio. Lo que se cosecha va al comedor.',
    cause: 'planting',
    place: 'neighbourhood',
    startsIn: -20,
    lastsDays: 120,
    hours: 3,
    status: inProgress,
    owner: 'manager',
    quota: 20,
    seated: 7,
    undecided: 1,
    extra: { continuous_activity: true },
  },
  {
    title: 'Cena de temporada en el albergue',
    summary:
      'Cocinamos y servimos la cena para ochenta personas, y nos quedamos a compartir la sobremesa.',
    cause: 'shelter',
    place: 'shelter',
    startsIn: 2,
    hours: 4,
    status: open,
    owner: 'captain',
    quota: 15,
    seated: 11,
  },
  {
    title: 'Clasificación en el banco de alimentos',
    summary:
      'Separamos y empacamos frutas, verduras y abarrotes para que lleguen esa misma semana a 400 hogares.',
    cause: 'food',
    place: 'warehouse',
    startsIn: 5,
    hours: 3,
    status: open,
    owner: 'manager',
    quota: 24,
    seated: 14,
    mine: selected,
    extra: { ...automatic, estimated_hours: 3 },
  },
  {
    title: 'Mil árboles para el bosque',
    summary:
      'Una mañana en el monte para plantar especies nativas donde pasó el incendio. Hay transporte y desayuno.',
    cause: 'planting',
    place: 'forest',
    startsIn: 9,
    hours: 5,
    status: open,
    owner: 'captain',
    quota: 60,
    seated: 18,
    undecided: 5,
    extra: { form: { fields: FIELD_DAY_QUESTIONS } },
  },
  {
    title: 'Finanzas en familia: el primer presupuesto',
    summary:
      'Taller con madres y padres para armar un presupuesto sencillo y empezar un fondo de emergencia.',
    cause: 'finance',
    place: 'school',
    startsIn: 12,
    hours: 2,
    status: open,
    owner: 'admin',
    quota: 8,
    seated: 5,
    undecided: 2,
    mine: applied,
    extra: { modality: 'hybrid', estimated_hours: 2 },
  },
  {
    title: 'Limpieza de la ribera',
    summary:
      'Retiramos residuos de dos kilómetros de orilla y registramos qué encontramos para el monitoreo del agua.',
    cause: 'river',
    place: 'river',
    startsIn: 16,
    hours: 4,
    status: open,
    owner: 'captain',
    quota: 40,
    seated: 9,
    extra: automatic,
  },
  {
    title: 'Un techo en un fin de semana',
    summary:
      'Levantamos una vivienda junto a la familia que la va a habitar. No hace falta saber de construcción.',
    cause: 'building',
    place: 'neighbourhood',
    startsIn: 22,
    lastsDays: 1,
    hours: 8,
    status: open,
    owner: 'manager',
    quota: 10,
    seated: 10,
  },
  {
    title: 'Mural para el patio de la escuela',
    summary:
      'Niñas y niños dibujaron el boceto; nos toca pintarlo con ellos en una pared de veinte metros.',
    cause: 'community',
    place: 'school',
    startsIn: 27,
    hours: 5,
    status: open,
    owner: 'admin',
    quota: 25,
    seated: 4,
    undecided: 3,
  },
  {
    title: 'Cuentos en voz alta',
    summary:
      'Lectura por videollamada para grupos de primaria de escuelas rurales. Nosotros ponemos los libros.',
    cause: 'teaching',
    startsIn: 33,
    hours: 1,
    status: open,
    owner: 'captain',
    quota: 0,
    seated: 6,
    extra: { ...automatic, estimated_hours: 1 },
  },
  {
    title: 'Asesoría a pequeños negocios',
    summary:
      'Costos, precios y crédito, explicados sin jerga a quienes sostienen una tienda, un taller o un puesto.',
    cause: 'finance',
    startsIn: 40,
    hours: 2,
    status: open,
    owner: 'admin',
    quota: 12,
    seated: 2,
    undecided: 1,
  },
  {
    title: 'Tarde de juegos con personas mayores',
    summary:
      'Dominó, música y conversación con quienes viven en la residencia. Las familias son bienvenidas.',
    cause: 'shelter',
    place: 'shelter',
    startsIn: 47,
    hours: 3,
    status: open,
    owner: 'captain',
    quota: 16,
    seated: 3,
  },
  {
    title: 'Colecta de útiles escolares',
    summary: 'Armamos trescientas mochilas completas para el regreso a clases.',
    cause: 'community',
    place: 'warehouse',
    startsIn: 55,
    hours: 4,
    status: open,
    owner: 'manager',
    quota: 30,
    seated: 0,
  },
  {
    title: 'Cosecha de agua de lluvia',
    summary: 'Instalamos un sistema de captación en el techo de la escuela.',
    cause: 'river',
    place: 'school',
    startsIn: 70,
    hours: 6,
    status: draft,
    owner: 'captain',
    quota: 14,
    seated: 0,
  },
];
