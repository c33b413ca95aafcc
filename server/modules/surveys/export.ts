import type { adminSurveysApi } from '@contract/api/admin/surveys';
import type { KeptAnswer, Question } from '@contract/api/questions';
import type { InputOf } from '@contract/endpoint';
import type { Permission } from '@contract/permissions';
import { dayIn } from '@contract/time';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { exportTable } from '../../documents/export';
import type { Column } from '../../documents/table';
import type { Call } from '../../http/route';
import { wordsFor } from '../../words';
import { loadActivity, requireManaged } from '../activities';
import { selectManagedApplications } from '../applications';
import { audit } from '../audit';
import { selectResponses } from './responses';

type Input = InputOf<typeof adminSurveysApi.exportSurveys>;

interface Respondent {
  name: string;
  surname: string;
  email: string | null;
  area: string;
  created_at: Date;
  answers: KeptAnswer[];
}

function personColumns({ locale, tenant }: Tx): Column<Respondent>[] {
  const t = wordsFor(locale, 'surveys');
  const common = wordsFor(locale, 'common');

  return [
    { header: common('person.name'), width: 18, cell: ({ name }) => name },
    { header: common('person.surname'), width: 18, cell: ({ surname }) => surname },
    { header: t('export.email'), width: 28, cell: ({ email }) => email },
    { header: t('export.area'), width: 18, cell: ({ area }) => area },
    {
      header: t('date'),
      width: 12,
      cell: ({ created_at }) => ({ day: dayIn(tenant.time_zone, created_at) }),
    },
  ];
}

/** A reworded question is another question, so that no answer stands under words that nobody read. */
const keyOf = ({ id, name }: Pick<Question, 'id' | 'name'>) => `${id} ${name}`;

/** The form as it is today, then each question that was answered and has since changed or gone. */
function questionColumns(
  { locale }: Tx,
  questions: Question[],
  rows: Respondent[],
): Column<Respondent>[] {
  const t = wordsFor(locale, 'surveys');
  const headers = new Map(questions.map((question) => [keyOf(question), question.name]));
  const scales = questions.filter(({ type }) => type === 'range').map(keyOf);

  for (const answer of rows.flatMap(({ answers }) => answers)) {
    if (!headers.has(keyOf(answer)))
      headers.set(keyOf(answer), t('export.former', { name: answer.name }));
  }

  return Array.from(headers, ([key, header]) => ({
    header,
    width: 30,
    cell({ answers }) {
      const text = answers.find((answer) => keyOf(answer) === key)?.values.join('; ') ?? '';

      return scales.includes(key) && /^\d$/.test(text) ? Number(text) : text;
    },
  }));
}

/** Answers are personal data, so taking them out leaves a trace. */
async function openForExport(tx: Tx, actor: Actor, permission: Permission, id: number) {
  const form = permission === 'surveys.review' ? 'survey' : 'form';

  await requireManaged(tx, actor, permission, [id]);
  await audit(tx, actor, [
    { kind: 'activity.exported', subjectId: id, details: { fields: [form] } },
  ]);

  return loadActivity(tx, actor, id);
}

export function exportSurveys(call: Call, { id, format }: Input) {
  return exportTable(call, format, async (tx, limit) => {
    const t = wordsFor(tx.locale, 'surveys');
    const { title, survey } = await openForExport(tx, call.actor, 'surveys.review', id);

    const rows = await selectResponses(tx)
      .where('activities.id', '=', id)
      .orderBy('people.sort_name')
      .orderBy('people.id')
      .limit(limit)
      .execute();

    const columns: Column<(typeof rows)[number]>[] = [
      ...personColumns(tx),
      {
        header: t('participated'),
        width: 10,
        cell: ({ participated }) => t(participated ? 'yes' : 'no'),
      },
      { header: t('satisfaction'), width: 12, cell: ({ satisfaction }) => satisfaction },
      { header: t('commentary'), width: 50, cell: ({ commentary }) => commentary },
      ...questionColumns(tx, survey.fields, rows),
    ];

    return { title: t('export.surveysOf', { title }), columns, rows };
  });
}

export function exportApplications(call: Call, { id, format }: Input) {
  return exportTable(call, format, async (tx, limit) => {
    const t = wordsFor(tx.locale, 'surveys');
    const statuses = wordsFor(tx.locale, 'applications');
    const { title, form } = await openForExport(tx, call.actor, 'applications.review', id);

    const rows = await selectManagedApplications(tx, call.actor)
      .innerJoin('people', 'people.id', 'applications.person_id')
      .select([
        'name',
        'surname',
        'email',
        'area',
        'status',
        'comment',
        'answers',
        'applied_at as created_at',
      ])
      .where('activity_id', '=', id)
      .orderBy('people.sort_name')
      .orderBy('people.id')
      .limit(limit)
      .execute();

    const columns: Column<(typeof rows)[number]>[] = [
      ...personColumns(tx),
      { header: t('export.status'), width: 18, cell: ({ status }) => statuses(`status.${status}`) },
      { header: t('commentary'), width: 50, cell: ({ comment }) => comment },
      ...questionColumns(tx, form.fields, rows),
    ];

    return { title: t('export.applicationsOf', { title }), columns, rows };
  });
}
