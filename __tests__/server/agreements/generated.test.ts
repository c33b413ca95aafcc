import { updatePerson } from '@server/modules/people';

import { dataOf, useApp } from '../../support/server';
import { readPdf } from '../../support/server/pdf';
import { generate, rowOf, sceneIn, upload } from './scene';

const app = useApp();

const saveTemplate = (admin, body: string) =>
  admin.post('admin/contract-template', { title: 'Convenio', body });

describe('a generated contract', () => {
  test('names both parties and what they agreed, and what people typed stays text', async () => {
    const { volunteer, representative, id } = await sceneIn(app);
    await representative.patch(`admin/volunteerings/${id}/hours`, { committed_hours: 12.5 });
    await representative.post(`admin/volunteerings/${id}/tasks`, { title: 'Regar {{tax_id}}' });

    const { text } = await readPdf(await generate(volunteer, id));

    for (const part of [
      'Iñaki Ceiba',
      'Fundación Ceiba',
      '12.5 h',
      '• Regar {{tax_id}}',
      'Llegar a tiempo.',
    ])
      expect(text).toContain(part);
  });

  test('is not changed by editing the template, which the next contract uses', async () => {
    const { tenant, admin, volunteer, activity, id } = await sceneIn(app);
    const before = await generate(volunteer, id);

    await dataOf(saveTemplate(admin, 'Cláusula nueva para {{ volunteer }}.'));
    app.clock.advance(1000);
    const nextId = await tenant.seat(await tenant.person(), activity);

    expect(before.status).toBe(200);
    expect((await generate(volunteer, id)).bytes.equals(before.bytes)).toBe(true);
    expect((await readPdf(await generate(admin, nextId))).text).toContain(
      'Cláusula nueva para Ana Prueba.',
    );
  });

  test('is drawn again when what was agreed changes, until it is signed', async () => {
    const { volunteer, representative, id } = await sceneIn(app);
    const commit = (hours) =>
      representative.patch(`admin/volunteerings/${id}/hours`, { committed_hours: hours });

    await generate(volunteer, id);
    await commit(30);
    const second = await generate(volunteer, id);
    await upload(volunteer, id);
    await commit(40);

    expect((await readPdf(second)).text).toContain('30 h');
    expect((await generate(volunteer, id)).bytes.equals(second.bytes)).toBe(true);
    expect((await rowOf(volunteer, id)).versions.map(({ state }) => state)).toEqual([
      'uploaded',
      'generated',
      'generated',
    ]);
  });

  test('is one document when both sides ask at once', async () => {
    const { volunteer, representative, id } = await sceneIn(app);
    const [one, other] = await Promise.all([generate(volunteer, id), generate(representative, id)]);

    expect(one.bytes.equals(other.bytes)).toBe(true);
    expect((await rowOf(volunteer, id)).versions).toHaveLength(1);
  });

  test('flows long terms across numbered pages, and loses none of them', async () => {
    const clauses = Array.from({ length: 140 }, (_, index) => `Regla-${index}-fin del acuerdo.`);
    const { volunteer, id } = await sceneIn(app, { terms_and_conditions: clauses.join('\n') });

    const reply = await generate(volunteer, id);
    const { pages } = await readPdf(reply);
    let whole = '';

    for (let number = 1; number <= pages; number += 1) {
      const { text, pieces } = await readPdf(reply, number);

      expect(text).toContain(`Página ${number} de ${pages}`);
      expect(pieces.filter(({ bottom }) => bottom < 60)).toHaveLength(2);
      whole += text;
    }

    expect(pages).toBeGreaterThan(2);
    expect(clauses.filter((clause) => !whole.includes(clause))).toEqual([]);
  });

  test('waits for the consent of someone who was added by a manager', async () => {
    const { tenant, admin, activity } = await sceneIn(app);
    const added = await tenant.member();
    await dataOf(admin.post(`admin/activities/${activity.id}/people`, { people: [added.id] }));
    const [{ id }] = await dataOf(added.get(`management/${added.id}`));

    expect((await generate(added, id)).outcome).toBe('409 agreement_needs_consent');
  });
});

describe('the template', () => {
  test.each(['{{sueldo}}', '{volunteer}', '{{volunteer}', '{{constructor}}'])(
    'is refused with %s, which is named',
    async (mark) => {
      const admin = await (await app.tenant()).member('admin');

      expect(await saveTemplate(admin, `Firma {{activity}} y ${mark}`)).toMatchObject({
        status: 422,
        body: { errors: { body: [`Esto no es un dato que se pueda insertar: ${mark}`] } },
      });
      expect((await dataOf(admin.get('admin/contract-template'))).is_default).toBe(true);
    },
  );

  test.each(['es-MX', 'en', 'br', 'fr'])(
    'that comes in %s can be saved as it is',
    async (language) => {
      const admin = await (await app.tenant({ language })).member('admin');
      const { body } = await dataOf(admin.get('admin/contract-template'));

      expect(body).toContain('{{terms}}');
      expect((await saveTemplate(admin, body)).status).toBe(200);
    },
  );
});

test('the standard contract names the volunteer, and keeps their ID number from the organization', async () => {
  const { tenant, volunteer, representative, id } = await sceneIn(app);
  await tenant.transact((tx) =>
    updatePerson(tx, volunteer.id, { id_type: 'CURP', id_number: 'DOC998877' }),
  );

  const { text } = await readPdf(await generate(representative, id));

  expect([text.includes('Iñaki'), text.includes('DOC998877')]).toEqual([true, false]);
});
