import { signatoryApi } from '@contract/api/admin/certificates';
import { spellCode } from '@contract/rules/codes';
import { updatePerson } from '@server/modules/people';
import { changeSettings } from '@server/modules/tenant';

import { dataOf, day, MINUTE, pngOf, TODAY, useApp } from '../../support/server';
import { readPdf } from '../../support/server/pdf';
import { scene } from './scene';

const app = useApp();

describe('the PDF', () => {
  const ID = { id_type: 'CURP', id_number: 'MUXI900319' };

  test('is one landscape page in its holder’s language, whoever downloads it', async () => {
    const { tenant, issue, validate, download, codes } = await scene(app, { traits: ID });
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
    const { tenant, volunteer, issue, download } = await scene(app, {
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
    const { issue, download } = await scene(app, {
      plan: { title },
      traits: { name, surname: name },
    });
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
    const { tenant, volunteer, issue, download } = await scene(app);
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
    const { issue, validate, revoke, check, codes } = await scene(app, {
      traits: { id_number: '123' },
    });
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
    const { issue, check, codes } = await scene(app, {
      plan: { activity_to: `${day(-2)}T00:00:00-06:00`, deadline: day(-3) },
      joinsOn: day(-4),
    });
    await issue();

    expect((await check((await codes())[0])).data.certificate.date).toBe(day(-3));
  });

  test('knows no malformed code, nor another tenant’s', async () => {
    const [here, there] = [await scene(app), await scene(app)];
    await there.issue();

    for (const code of [...(await there.codes()), 'hola', 'a\0b'])
      expect((await here.check(code)).data).toEqual({ state: 'unknown', certificate: null });
  });

  test('answers an address 100 times in ten minutes', async () => {
    const { check } = await scene(app);

    for (let tries = 0; tries < 100; tries += 1) expect((await check('0')).status).toBe(200);
    expect((await check('0')).outcome).toBe('429 throttled');

    app.clock.advance(10 * MINUTE);
    expect((await check('0')).status).toBe(200);
  });
});
