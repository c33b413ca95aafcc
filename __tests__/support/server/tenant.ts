import type { NewActivity } from '@contract/api/admin/activities';
import { HEADERS } from '@contract/endpoint';
import type { Role } from '@contract/permissions';
import { ActivityStatus } from '@contract/rules/activities';
import { ApplicationStatus } from '@contract/rules/applications';
import type { Tenant, TenantSettings } from '@contract/tenant-settings';
import { type Person, SYSTEM } from '@server/actor';
import { createTx, type Tx } from '@server/db/tx';
import { createActivity, updateActivity } from '@server/modules/activities';
import { apply, decideApplications } from '@server/modules/applications';
import { createCause } from '@server/modules/catalogs';
import { logHours, validateHours } from '@server/modules/hours';
import { createOrganization, isRepresentative } from '@server/modules/organizations';
import type { NewPerson } from '@server/modules/people';
import { createTenant, readTenantFolder } from '@server/modules/tenant';
import { packagePath } from '@server/paths';

import type { TestApp } from './app';
import { day, TODAY } from './clock';
import { addPerson, openSession, type TestPerson } from './people';

/** Began a week ago and still takes applications, so that both applying and logging hours work. */
export const OPEN_ACTIVITY = {
  title: 'Reforestación',
  short_description: 'Plantamos encinos.',
  status: ActivityStatus.open,
  quota: 0,
  deadline: day(7),
  activity_from: `${day(-7)}T09:00:00-06:00`,
  activity_to: `${day(14)}T14:00:00-06:00`,
};

/** One tenant, and factories that fill it through the modules' own commands. */
export class TestTenant {
  readonly id: number;
  readonly host: string;

  constructor(
    readonly app: TestApp,
    readonly settings: Tenant,
  ) {
    this.id = settings.id;
    this.host = new URL(settings.public_url).hostname;
  }

  /** Runs a command or a query in this tenant, at the time on the clock. */
  transact = <Result>(work: (tx: Tx) => Promise<Result>) =>
    this.app.database.transact(this.id, (db) =>
      work(createTx(db, this.settings, this.app.clock.now())),
    );

  /** Every row of one of its tables. */
  rows(table: string) {
    return this.transact(({ db }) => db.selectFrom(table).selectAll().execute());
  }

  /** Runs the jobs that are due, and returns what this tenant has mailed since the last time. */
  async mail() {
    return (await this.app.deliverMail()).filter(({ from }) =>
      from.address.endsWith(`@${this.host}`),
    );
  }

  visitor() {
    return this.app.client().with({ [HEADERS.entity]: this.id });
  }

  /** A new person, who is not signed in. */
  person(role: Role = 'user', traits: Partial<NewPerson> = {}) {
    return addPerson(this, role, traits);
  }

  /** A new person, signed in. */
  async member(role: Role = 'user', traits: Partial<NewPerson> = {}) {
    return this.signIn(await this.person(role, traits));
  }

  /** Another browser for someone who exists. */
  signIn(person: TestPerson) {
    return openSession(this, person);
  }

  cause(title = 'Medio ambiente') {
    return this.transact((tx) => createCause(tx, { title, cover: 'planting' }));
  }

  organization(representatives: Person[] = [], name = 'Fundación de prueba') {
    return this.transact((tx) =>
      createOrganization(tx, { name, representativeIds: representatives.map(({ id }) => id) }),
    );
  }

  /** A representative's is drafted by them and published for them. */
  activity(fields: Partial<NewActivity> = {}, organiser = SYSTEM) {
    const plan = { ...OPEN_ACTIVITY, ...fields };

    return this.transact(async (tx) => {
      if (!isRepresentative(organiser)) return createActivity(tx, organiser, plan);

      const { id } = await createActivity(tx, organiser, { ...plan, status: ActivityStatus.draft });

      return updateActivity(tx, SYSTEM, { id, status: plan.status });
    });
  }

  /** Applies, moves the application to `status` if one is given, and returns its id. */
  application(person: Person, activity: { id: number }, status?: ApplicationStatus) {
    return this.transact(async (tx) => {
      const { id } = await apply(tx, person, {
        activity_id: activity.id,
        postulation_reason: 'Quiero ayudar',
      });
      if (status !== undefined)
        await decideApplications(tx, SYSTEM, { ids: [id], status_postulation: status });

      return id;
    });
  }

  /** Gives someone a seat, and returns the id of their application. */
  seat(person: Person, activity: { id: number }) {
    return this.application(person, activity, ApplicationStatus.selected);
  }

  /** Logs an entry for someone who has a seat, and returns its id. It is pending unless `validatedBy`. */
  hours(
    person: Person,
    activity: { id: number },
    { validatedBy, ...work }: { validatedBy?: Person; hours?: number; activity_day?: string } = {},
  ) {
    const entry = {
      activity_id: activity.id,
      hours: 1,
      activity_day: TODAY,
      commentary: 'Planté árboles',
      ...work,
    };

    return this.transact(async (tx) => {
      const id = await logHours(tx, person, entry);
      if (validatedBy) await validateHours(tx, validatedBy, { ids: [id] });

      return id;
    });
  }
}

// A shipped folder supplies whatever a test does not care about, settings added later included.
const folder = readTenantFolder(packagePath('tenants', '3612'));
let lastId = 0;

export async function createTestTenant(app: TestApp, settings: Partial<TenantSettings>) {
  lastId += 1;

  const tenant = new TestTenant(app, {
    ...folder.tenant,
    id: lastId,
    public_url: `http://tenant${lastId}.test`,
    flags: ['has_hours'],
    ...settings,
  });

  await tenant.transact(({ db }) =>
    createTenant(
      db,
      { ...folder, tenant: tenant.settings },
      { hosts: [tenant.host], isDemo: false },
    ),
  );

  return tenant;
}
