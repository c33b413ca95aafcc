import { ApplicationStatus } from '@contract/rules/applications';

import { dataOf, day, useApp } from '../../support/server';
import { decide, kindsOf } from '../../support/server/participation';
import { readPdf } from '../../support/server/pdf';
import { scene } from './scene';

const app = useApp();

const { certified, completed, selected, withdrawn } = ApplicationStatus;

describe('a certificate follows the application', () => {
  test('status 7 issues one, and a manager’s correction revokes it', async () => {
    const { captain, seat, states, download, mine } = await scene(app);
    expect((await download()).outcome).toBe('409 certificate_not_earned');

    await decide(captain, [seat], certified);
    expect(await mine()).toMatchObject({ hasCertificate: true, certificate_revoked: false });

    await decide(captain, [seat], selected);
    expect(await mine()).toMatchObject({ hasCertificate: false, certificate_revoked: true });
    expect((await download()).outcome).toBe('409 certificate_revoked');

    await decide(captain, [seat], certified);
    expect(await states()).toEqual(['revoked', 'valid']);
  });

  test('whoever finishes a course and withdraws keeps one that claims only the course', async () => {
    const { addCourse, move, download, states, list } = await scene(app);
    await addCourse();
    await move(certified, 'advanced');
    await move(withdrawn, 'withdrawn');

    expect((await readPdf(await download())).text).toContain('por haber completado la formación');
    expect(await list()).toMatchObject([{ state: 'valid' }]);

    await move(certified, 'advanced');
    expect(await states()).toEqual(['valid']);
  });

  test('it is reissued when validated hours change, and only then', async () => {
    const { tenant, captain, volunteer, activity, issue, validate, states, codes, check } =
      await scene(app);
    const entry = await validate(2);
    await issue();
    const correct = (hours) =>
      dataOf(captain.post(`admin/hours/${entry}/correct`, { hours, reason: 'Según la lista' }));

    await tenant.hours(volunteer, activity);
    await correct(2);
    expect(await states()).toEqual(['valid']);

    await correct(3.5);
    expect(await states()).toEqual(['replaced', 'valid']);
    expect((await check((await codes())[1])).data.certificate.hours).toBe(3.5);

    await dataOf(captain.post('admin/hours/void', { ids: [entry], reason: 'Duplicadas' }));
    expect((await check((await codes())[2])).data.certificate.hours).toBeNull();
  });

  test('hours validated while it is being issued are not missed', async () => {
    const { tenant, issue, validate } = await scene(app);
    await Promise.all([validate(2), issue()]);

    expect(
      (await tenant.rows('certificates')).filter(({ state }) => state === 'valid'),
    ).toMatchObject([{ minutes: 120 }]);
  });

  test('a revoked one comes back through neither hours nor the course, only through a manager', async () => {
    const { addCourse, move, revoke, restore, validate, states, mine } = await scene(app);
    await addCourse();
    await move(certified, 'advanced');
    await revoke();

    await validate(2);
    await move(completed, 'decided');
    await move(certified, 'advanced');
    expect(await states()).toEqual(['revoked']);

    await restore();
    await restore();
    expect(await states()).toEqual(['revoked', 'valid']);
    expect(await mine()).toMatchObject({ status_postulation: certified, hasCertificate: true });
  });

  test('finishing the course again after a revocation announces no certificate', async () => {
    const { tenant, volunteer, addCourse, move, revoke } = await scene(app);
    await addCourse();
    await move(certified, 'advanced');
    await revoke();

    await move(completed, 'decided');
    await move(certified, 'advanced');

    expect(await kindsOf(tenant, volunteer)).toEqual(['selected', 'received']);
  });

  test('its holder is told of it while it is valid: not after a revocation, and anew when it is restored', async () => {
    const { tenant, volunteer, issue, revoke, restore, validate } = await scene(app);
    const notices = async () =>
      (await kindsOf(tenant, volunteer)).filter((kind) => kind === 'certified');

    await issue();
    await validate(2);
    expect(await notices()).toHaveLength(1);

    await revoke();
    expect(await notices()).toHaveLength(0);

    await restore();
    expect(await notices()).toHaveLength(1);
  });

  test('a cancelled activity earns none, and loses those that it gave', async () => {
    const { tenant, captain, activity, issue, restore, states } = await scene(app);
    const other = await tenant.seat(await tenant.person(), activity);
    await issue();
    await dataOf(captain.post(`admin/activities/${activity.id}/cancel`, { message: 'Lluvia' }));

    expect((await restore()).outcome).toBe('409 certificate_cancelled');
    expect((await issue([other])).outcome).toBe('409 certificates_not_issued');
    expect((await decide(captain, [other], certified)).status).toBe(409);
    expect(await states()).toEqual(['revoked']);
  });
});

describe('a manager', () => {
  test('issues to all or to nobody, and is told why of each', async () => {
    const { tenant, captain, volunteer, activity, seat, issue, revoke, codes } = await scene(app);
    const seatOf = async (name, status = selected) =>
      tenant.application(await tenant.person('user', { name, surname: 'Paz' }), activity, status);

    const absent = await seatOf('Leo');
    const undecided = await seatOf('Eva', ApplicationStatus.inReview);
    const revoked = await seatOf('Ada', certified);
    const own = await tenant.seat(captain, activity);
    await captain.post('admin/attendance', { ids: [absent], attendance: 'no-show' });
    await revoke(revoked);

    const refused = await issue([seat, absent, undecided, revoked, own]);

    expect(refused.outcome).toBe('409 certificates_not_issued');
    expect(refused.body.errors).toEqual({
      'ids[1]': ['Leo Paz no asistió.'],
      'ids[2]': ['Eva Paz no tiene lugar en la actividad.'],
      'ids[3]': [expect.stringContaining('Ada Paz fue revocado')],
      'ids[4]': [expect.stringContaining('Tu propio certificado')],
    });
    expect(await codes()).toHaveLength(1);

    expect(await dataOf(issue([seat, await seatOf('Noé')]))).toEqual({ changed: 2 });
    expect(await dataOf(issue())).toEqual({ changed: 0 });
    expect(await kindsOf(tenant, volunteer)).toContain('certified');
  });

  test('issues none where there is a course, or before the activity begins', async () => {
    const taught = await scene(app);
    await taught.addCourse();
    const future = await scene(app, { plan: { activity_from: `${day(8)}T09:00:00-06:00` } });

    for (const [{ issue, restore, list }, obstacle] of [
      [taught, 'by_course'],
      [future, 'not_begun'],
    ]) {
      expect((await issue()).outcome).toBe('409 certificates_not_issued');
      expect((await restore()).outcome).toBe('409 certificate_not_earned');
      expect(await list()).toMatchObject([{ state: null, obstacle }]);
    }
  });

  test('neither revokes nor restores their own', async () => {
    const { tenant, captain, activity, revoke, restore } = await scene(app);
    const own = await tenant.application(captain, activity, certified);

    expect((await revoke(own)).outcome).toBe('403 certificate_own');
    expect((await restore(own)).outcome).toBe('403 certificate_own');
  });

  test('leaves an audit row for each step, and no row copies a name', async () => {
    const { tenant, captain, seat, issue, revoke, restore, list } = await scene(app);
    await issue();
    await revoke();
    expect(await list()).toMatchObject([{ state: 'revoked', reason: 'No vino' }]);
    await restore();

    const rows = (await tenant.rows('audit_log'))
      .filter(({ kind }) => kind.startsWith('certificate.'))
      .toSorted((one, other) => one.id - other.id);

    expect(rows).toMatchObject(
      ['issued', 'revoked', 'restored'].map((step) => ({
        kind: `certificate.${step}`,
        actor_id: captain.id,
        subject_id: seat,
      })),
    );
    expect(JSON.stringify([rows, await tenant.rows('certificates')])).not.toContain('Muñoz');
  });
});
