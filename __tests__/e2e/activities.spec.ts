import { givenActivity } from '../support/e2e/api';
import { expect, test } from '../support/e2e/fixtures';
import {
  button,
  checkScreen,
  dialog,
  field,
  heading,
  link,
  notice,
  row,
} from '../support/e2e/screen';

const SCRIPTED = `<p onmouseover="window.ran = true">Trae agua.</p><script>window.ran = true</script>
  <img src="/missing.png" onerror="window.ran = true"><a href="javascript:window.ran = true">Mapa</a>`;

test('an activity is closed, archived and duplicated, and its copy edited and deleted @phone', async ({
  open,
}) => {
  const { title } = await givenActivity();
  const copy = `Copia de ${title}`;
  const page = await open('/admin/activities', { as: 'manager' });

  async function choose(command: string, of = title) {
    await button(page, `Acciones: ${of}`).click();
    await button(page, command).click();
  }

  await button(page, `Acciones: ${title}`).click();
  await checkScreen(page, 'admin-activities');
  await page.keyboard.press('Escape');

  await choose('Dar por terminada');
  await expect(row(page, title)).toContainText('Terminada');
  await choose('Archivar');
  await expect(row(page, title)).toContainText('Archivada');

  await choose('Duplicar');
  await expect(field(page, 'Título')).toHaveValue(copy);
  await field(page, 'Cupo').fill('25');
  await button(page, 'Guardar borrador').click();
  await expect(heading(page, copy)).toBeVisible();
  await expect(page.getByText('Borrador', { exact: true })).toBeVisible();
  await expect(page.getByText('0 de 25')).toBeVisible();

  await choose('Eliminar', copy);
  await checkScreen(page, 'admin-remove');
  await button(page.getByRole('dialog'), 'Eliminar').click();
  await expect(notice(page, 'Actividad eliminada')).toBeVisible();
  await expect(link(page, title)).toBeVisible();
  await expect(link(page, copy)).toBeHidden();
});

test('a draft and the back office are pages that a volunteer does not find @phone', async ({
  open,
  expectError,
}) => {
  const draft = await givenActivity({ status: 0 });

  expectError(/404.*showwithuser/);
  const page = await open(`/detail/${draft.id}`, { as: 'volunteer' });
  await expect(heading(page, 'No encontramos esta página')).toBeVisible();
  await checkScreen(page, 'not-found');

  await page.goto('/admin');
  await expect(heading(page, 'No encontramos esta página')).toBeVisible();
});

test.describe('on a host that sends no content security policy', () => {
  test.use({ bypassCSP: true });

  test('script in a title or a description does not run', async ({ open }) => {
    const title = '<img src=x onerror="window.ran = true">';
    const activity = await givenActivity({ title, description: SCRIPTED });
    const page = await open(`/detail/${activity.id}`, { as: 'volunteer' });

    async function expectHarmless() {
      await expect(heading(page, title)).toBeVisible();
      await page.getByText('Trae agua.').hover();
      await page.getByText('Mapa', { exact: true }).click();

      await expect(
        page.getByRole('tabpanel').locator('script, [onerror], [onmouseover], [href^=javascript]'),
      ).toHaveCount(0);
      expect(await page.evaluate('window.ran')).toBeUndefined();
    }

    await expectHarmless();

    // The browser cleans it too, should the server ever hand over what it has not cleaned.
    await page.route('**/showwithuser/**', (route) =>
      route.fulfill({ json: { data: [{ ...activity, description: SCRIPTED }] } }),
    );
    await page.reload();
    await expectHarmless();
  });
});

test('a link out of an edited activity asks before its changes are lost @phone', async ({
  open,
}) => {
  const page = await open('/admin/activities/new', { as: 'manager' });
  await field(page, 'Título').fill('Feria de trueque');

  await link(page, 'Volver').click();
  await expect(dialog(page, 'Hay cambios sin guardar')).toBeVisible();
  await checkScreen(page, 'admin-unsaved');
  await button(page, 'Seguir editando').click();
  await expect(field(page, 'Título')).toHaveValue('Feria de trueque');

  await link(page, 'Volver').click();
  await button(page, 'Salir sin guardar').click();
  await expect(heading(page, 'Actividades')).toBeVisible();
});

test('long words break instead of widening the page @phone', async ({ open }) => {
  const word = 'Parangaricutirimícuaro'.repeat(4);
  const activity = await givenActivity({
    title: word,
    short_description: word,
    description: `<p>${word}</p>`,
    alternative_type: word.slice(0, 30),
    locations: [{ address: word }],
  });
  const page = await open('/?withTitle=Parangari', { as: 'manager' });

  await expect(link(page, word).first()).toBeVisible();
  await checkScreen(page, 'long-home');

  for (const path of [`/detail/${activity.id}`, `/admin/activities/${activity.id}`]) {
    await page.goto(path);
    await expect(heading(page, word)).toBeVisible();
    await checkScreen(page, `long-${path.split('/')[1]}`);
  }
});
