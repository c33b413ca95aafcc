import { Readable } from 'node:stream';

import { adminImportsApi } from '@contract/api/admin/imports';
import { importTask } from '@server/cli/import-task';

import { dataOf } from '../../support/server';
import type { TestApp } from '../../support/server/app';

type Content = string | Buffer;

export const HEADER = 'employee_number,name,surname,email,area';

export const ANA = '1001,Ana,Ríos,ana@example.test,Ventas';
export const EVA = '1002,Eva,Luna,eva@example.test,Legal';
export const LEO = '1003,Leo,Paz,,Planta';

export const LABELS = {
  optional_field_labels: { optional_field_one: 'Centro de costos', optional_field_two: 'Puesto' },
};

export const csv = (...lines: string[]) => `${lines.join('\n')}\n`;

/** Where each fault is, and its code. */
export const faultsOf = ({ errors }) => errors.map(({ row, column, code }) => [row, column, code]);

/** A tenant, its admin, and both ways of importing into it. */
export async function newScene(app: TestApp, settings = {}) {
  const tenant = await app.tenant(settings);
  const admin = await tenant.member('admin');

  /** What `tequio roster import --json` prints, with its exit code. */
  async function command(content: Content, options = {}, signal = new AbortController().signal) {
    const { exitCode, output } = await importTask.run(
      {
        openDatabase: async () => app.database,
        clock: app.clock.now,
        input: Readable.from([Buffer.from(content)]),
        signal,
      },
      { kind: 'roster', name: 'lista.csv', entity: tenant.id, json: true, ...options },
    );

    return { exitCode, ...JSON.parse([...output].join('')) };
  }

  const send = (content: Content, kind = 'roster') =>
    admin.call(adminImportsApi.upload, { kind, name: 'lista.csv', file: new File([content], 'a') });

  /** The import as it is once its jobs have run. */
  async function settled({ id }) {
    await app.jobs.runDue();

    return dataOf(admin.get(`admin/imports/${id}`));
  }

  const upload = async (content: Content, kind?: string) =>
    settled(await dataOf(send(content, kind)));

  const confirm = ({ id, revision }, consent = {}) =>
    admin.post(`admin/imports/${id}/confirm`, { revision, ...consent });

  return {
    tenant,
    admin,
    command,
    send,
    settled,
    upload,
    confirm,

    /** Uploads and confirms in the back office. */
    async imported(content: Content, { kind, ...consent } = {}) {
      return settled(await dataOf(confirm(await upload(content, kind), consent)));
    },

    rows: ({ id }, outcome: string) =>
      dataOf(admin.get(`admin/imports/${id}/rows`, { 'filter[outcome]': outcome })),

    /** Those who have a number, by it. */
    async staff() {
      const people = (await tenant.rows('people')).filter((person) => person.employee_number);

      return Object.fromEntries(people.map((person) => [person.employee_number, person]));
    },
  };
}
