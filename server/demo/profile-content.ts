import type { QuestionDraft } from '@contract/api/questions';
import type { ProfileSection } from '@contract/rules/profile-questions';
import type { Country } from '@contract/tenant';

export const SKILLS = [
  'Análisis de datos',
  'Carpintería',
  'Cocina para grupos',
  'Contabilidad',
  'Diseño gráfico',
  'Docencia',
  'Fotografía',
  'Gestión de proyectos',
  'Inglés',
  'Primeros auxilios',
  'Programación',
  'Redes sociales',
];

export const COMPANIES = ['Servicios Compartidos (demo)', 'Logística del Centro (demo)'];

export const TALENTS = [
  {
    title: 'Analista de datos',
    short_description:
      'Convierto planillas interminables en tableros que se entienden. Me interesa ayudar a medir el impacto.',
  },
  {
    title: 'Especialista en comunicación',
    short_description:
      'Cuento historias con fotos y pocas palabras. Puedo preparar una campaña o cubrir una jornada.',
  },
  {
    title: 'Líder de proyectos',
    short_description:
      'Organizo equipos, calendarios y presupuestos. Los fines de semana prefiero la pala a la agenda.',
  },
  {
    title: 'Especialista en finanzas',
    short_description:
      'Doy talleres de ahorro para familias y ayudo a organizaciones pequeñas a ordenar sus cuentas.',
  },
  {
    title: 'Responsable de logística',
    short_description:
      'Sé cómo hacer que cien cajas lleguen a tiempo. Colaboro con bancos de alimentos desde hace años.',
  },
  {
    title: 'Docente de tecnología',
    short_description:
      'Enseño a programar a quien nunca lo intentó, y a usar el celular a quien le tiene miedo.',
  },
];

/** Each is a locality and its state, as the gazetteer names them. */
export const HOMETOWNS: Record<Country, string[]> = {
  MX: [
    'Coyoacán, Ciudad de México',
    'Zapopan, Jalisco',
    'Monterrey, Nuevo León',
    'Atlixco, Puebla',
    'Tequisquiapan, Querétaro',
  ],
  AR: [
    'Palermo, Ciudad Autónoma de Buenos Aires',
    'La Plata, Buenos Aires',
    'Villa Allende, Córdoba',
    'Rosario, Santa Fe',
    'Godoy Cruz, Mendoza',
  ],
};

const options = (...values: string[]) =>
  values.map((value) => ({ value, is_other_option: value === 'Otro' }));

export const QUESTIONS: Record<ProfileSection, QuestionDraft[]> = {
  custom: [
    { name: 'Talla de camiseta', type: 'select', options: options('S', 'M', 'L', 'XL') },
    { name: 'Alergias o necesidades de alimentación', type: 'text' },
  ],
  extra: [
    {
      name: '¿Habías hecho voluntariado antes?',
      type: 'select',
      options: options('Es mi primera vez', 'Alguna vez', 'Con frecuencia'),
    },
    {
      name: '¿Cómo conociste el programa?',
      type: 'select',
      options: options('Por alguien del equipo', 'Por un correo', 'En la inducción', 'Otro'),
    },
  ],
  interest: [
    {
      name: '¿Cuándo te queda mejor participar?',
      type: 'selectM',
      options: options('Entre semana', 'Sábados', 'Domingos', 'A distancia'),
    },
    { name: '¿Cuánto te interesa coordinar un equipo?', type: 'range' },
  ],
};
