import { signatoryApi } from '@contract/api/admin/certificates';
import { ApplicationStatus } from '@contract/rules/applications';
import { spellCode } from '@contract/rules/codes';
import { moveApplications } from '@server/modules/applications';
import { updatePerson } from '@server/modules/people';
import { changeSettings } from '@server/modules/tenant';

import { dataOf, day, MINUTE, pngOf, TODAY, useApp } from '../../support/server';
import { decide, kindsOf } from '../../support/server/participation';
import { readPdf } from '../../support/server/pdf';

const app = useApp();

const { certified, completed, selected, withdrawn } = ApplicationStatus;

/** A captain's activity, and a volunteer with a seat in it. */
async function scene({ plan = {}, settings = {}, traits = {}, joinsOn = TODAY } = {}) {
  const tenant = await app.tenant(settings);
  const captain = await tenant.member('captain');
  const volunteer = await tenant.member('user', { name: 'Inés', surname: 'Muñoz', ...traits });
  const activity = await tenant.activity(plan, captain);

  app.clock.set(`${joinsOn}T12:00:00-06:00`);
  const seat = await tenant.seat(volunteer, activity);
  app.clock.set(`${TODAY}T12:00:00-06:00`);

  const stranger = app.client().with({ authorization: undefined });
  const check = (code) =>
    stranger.get(`entity/${tenant.id}/certificates/${encodeURIComponent(code)}`);
  const codes = async () =>
    (await tenant.rows('certificates'))
      .toSorted((one, other) => one.id - other.id)
      .map(({ code }) => code);

  return {
    tenant,
    captain,
    volunteer,
    activity,
    seat,
    check,
    codes,
    issue: (ids = [seat]) => captain.post('admin/certificates', { ids }),
    revoke: (id = seat) => captain.post(`admin/certificates/${id}/revoke`, { reason: 'No vino' }),
    restore: (id = seat) => captain.post(`admin/certificates/${id}/restore`, {}),
    download: (as = volunteer) => as.get(`downloadCertificate/${volunteer.id}/${activity.id}`),
    validate: (hours) => tenant.hours(volunteer, activity, { hours, validatedBy: captain }),
    move: (status, cause) =>
      tenant.transact((tx) => moveApplications(tx, { ids: [seat], status, cause })),
    mine: async () => (await dataOf(volunteer.get(`user/${volunteer.id}/activities`)))[0],
    list: () => dataOf(captain.get(`admin/activities/${activity.id}/certificates`)),

    /** What the public page says of each code ever issued, oldest first. */
    states: async () =>
      Promise.all((await codes()).map(async (code) => (await check(code)).data.state)),

    addCourse: () =>
      tenant.transact(async ({ db, now }) => {
        const guide = {
          title: 'Curso',
          is_automatic: true,
          is_mandatory: false,
          has_certificate: true,
          created_at: now,
        };
        const { id } = await db
          .insertInto('guides')
          .values(guide)
          .returning('id')
          .executeTakeFirst();

        await db
          .insertInto('activity_guides')
          .values({ activity_id: activity.id, guide_id: id })
          .execute();
      }),
  };
}

describe('a certificate follows the application', () => {
  test('status 7 issues one, and a manager’s correction revokes it', async () => {
    const { captain, seat, states, download, mine } = await scene();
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
    const { addCourse, move, download, states, list } = await scene();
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
      await scene();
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
    const { tenant, issue, validate } = await scene();
    await Promise.all([validate(2), issue()]);

    expect(
      (await tenant.rows('certificates')).filter(({ state }) => state === 'valid'),
    ).toMatchObject([{ minutes: 120 }]);
  });

  test('a revoked one comes back through neither hours nor the course, only through a manager', async () => {
    const { addCourse, move, revoke, restore, validate, states, mine } = await scene();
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
    const { tenant, volunteer, addCourse, move, revoke } = await scene();
    await addCourse();
    await move(certified, 'advanced');
    await revoke();

    await move(completed, 'decided');
    await move(certified, 'advanced');

    expect(await kindsOf(tenant, volunteer)).toEqual(['certified', 'selected', 'received']);
  });

  test('a cancelled activity earns none, and loses those that it gave', async () => {
    const { tenant, captain, activity, issue, restore, states } = await scene();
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
    const { tenant, captain, volunteer, activity, seat, issue, revoke, codes } = await scene();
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
    const taught = await scene();
    await taught.addCourse();
    const future = await scene({ plan: { activity_from: `${day(8)}T09:00:00-06:00` } });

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
    const { tenant, captain, activity, revoke, restore } = await scene();
    const own = await tenant.application(captain, activity, certified);

    expect((await revoke(own)).outcome).toBe('403 certificate_own');
    expect((await restore(own)).outcome).toBe('403 certificate_own');
  });

  test('leaves an audit row for each step, and no row copies a name', async () => {
    const { tenant, captain, seat, issue, revoke, restore, list } = await scene();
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

describe('the PDF', () => {
  const ID = { id_type: 'CURP', id_number: 'MUXI900319' };

  test('is one landscape page in its holder’s language, whoever downloads it', async () => {
    const { tenant, issue, validate, download, codes } = await scene({ traits: ID });
    await tenant.transact(({ db }) =>
      db.updateTable('people').set({ locale: 'en' }).where('surname', '=', 'Muñoz').execute(),
    );
    await validate(2.5);
    await issue();

    const reply = await download(await tenant.member('admin'));
    const pdf = await readPdf(reply);
    const code = spellCode((await codes())[0]);

    expect(reply.headers['content-disposition']).toBe('attachment; filename="Certificate.pdf"');
    expect(pdf).toMatchObject({
      pages: 1,
      links: [`${tenant.settings.public_url}/verify/${code}`],
    });
    expect(pdf.width).toBeGreaterThan(pdf.height);
    for (const text of [
      tenant.settings.name,
      'Inés Muñoz',
      'Reforestación',
      '2 h 30 min of volunteering',
      code,
    ])
      expect(pdf.text).toContain(text);
    expect(pdf.text).not.toContain(ID.id_number);

    await tenant.transact((tx) => changeSettings(tx, { flags: [] }));
    expect((await readPdf(await download())).text).not.toContain('of volunteering');
  });

  test('needs and shows the ID under certificate_needs_id, and lists what is missing', async () => {
    const { tenant, volunteer, issue, download } = await scene({
      settings: { flags: ['certificate_needs_id'] },
      traits: { surname: '' },
    });
    await issue();

    const { status, body } = await download();
    expect([status, body.message]).toEqual([422, 'Falta que completes datos en tu perfil']);
    expect(Object.keys(body.errors)).toEqual(['surname', 'id_type', 'id_number']);

    await tenant.transact((tx) => updatePerson(tx, volunteer.id, { surname: 'Muñoz', ...ID }));
    expect((await readPdf(await download())).text).toContain('CURP MUXI900319');
  });

  test.each([
    [
      'words',
      'Łucja Nguyễn de la Concepción '.repeat(2).slice(0, 50),
      '<b>{{time}}</b> $t(title) & '.repeat(6).slice(0, 150),
    ],
    ['the widest letters', 'W'.repeat(50), 'W'.repeat(150)],
  ])('fits a name of 100 characters and a title of 150, in %s', async (_, name, title) => {
    const { issue, download } = await scene({ plan: { title }, traits: { name, surname: name } });
    await issue();

    const { pages, pieces, text, width, height } = await readPdf(await download());
    const squeezed = (typed) => typed.replaceAll(' ', '');
    const overlaps = (one, other) =>
      one !== other &&
      one.bottom !== other.bottom &&
      one.left < other.right &&
      other.left < one.right &&
      one.bottom < other.top &&
      other.bottom < one.top;

    expect(pages).toBe(1);
    expect(squeezed(text)).toContain(squeezed(name + name));
    expect(squeezed(text)).toContain(squeezed(title));
    expect(
      pieces.filter(
        ({ left, right, bottom, top }) => Math.min(left, bottom, width - right, height - top) < 40,
      ),
    ).toEqual([]);
    expect(pieces.filter((one) => pieces.some((other) => overlaps(one, other)))).toEqual([]);
  });

  test('carries the signatory, whose signature is private, until they are removed', async () => {
    const { tenant, volunteer, issue, download } = await scene();
    const admin = await tenant.member('admin');
    const save = (fields) =>
      dataOf(admin.call(signatoryApi.save, { name: 'Ada Paz', position: 'Directora', ...fields }));
    await issue();
    const unsigned = await readPdf(await download());

    await save({ image: await pngOf(60, 20) });
    await save({ position: 'Presidenta' });
    const { image } = await dataOf(admin.get('admin/signatory'));

    expect(await readPdf(await download())).toMatchObject({
      text: expect.stringContaining('Ada Paz Presidenta'),
      images: unsigned.images + 1,
    });
    expect((await readPdf(await admin.get('admin/signatory/preview'))).text).toContain('Ada Paz');
    expect((await admin.send({ url: image })).status).toBe(200);
    expect((await volunteer.send({ url: image })).status).toBe(404);

    await save({ remove_image: true });
    expect((await admin.send({ url: image })).status).toBe(404);

    await admin.call(signatoryApi.remove);
    expect(await readPdf(await download())).toEqual(unsigned);
  });
});

describe('the public check', () => {
  test('confirms name, activity, date and hours, with no token or session, and nothing else', async () => {
    const { issue, validate, revoke, check, codes } = await scene({ traits: { id_number: '123' } });
    await validate(2);
    await issue();
    const [code] = await codes();

    expect((await check(spellCode(code).toLowerCase())).body).toEqual({
      data: {
        state: 'valid',
        certificate: {
          name: 'Inés Muñoz',
          activity: 'Reforestación',
          is_for_course: false,
          date: TODAY,
          hours: 2,
        },
      },
    });

    await revoke();
    expect((await check(code)).body).toEqual({ data: { state: 'revoked', certificate: null } });
  });

  test('gives the last day of a past activity as the date', async () => {
    const { issue, check, codes } = await scene({
      plan: { activity_to: `${day(-2)}T00:00:00-06:00`, deadline: day(-3) },
      joinsOn: day(-4),
    });
    await issue();

    expect((await check((await codes())[0])).data.certificate.date).toBe(day(-3));
  });

  test('knows no malformed code, nor another tenant’s', async () => {
    const [here, there] = [await scene(), await scene()];
    await there.issue();

    for (const code of [...(await there.codes()), 'hola', 'a\0b'])
      expect((await here.check(code)).data).toEqual({ state: 'unknown', certificate: null });
  });

  test('answers an address 100 times in ten minutes', async () => {
    const { check } = await scene();

    for (let tries = 0; tries < 100; tries += 1) expect((await check('0')).status).toBe(200);
    expect((await check('0')).outcome).toBe('429 throttled');

    app.clock.advance(10 * MINUTE);
    expect((await check('0')).status).toBe(200);
  });
});
